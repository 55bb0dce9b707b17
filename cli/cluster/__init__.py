"""What the verbs share that work through Kubernetes alone."""
