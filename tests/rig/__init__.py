"""A real one-node Kubernetes cluster, the AWX simulator and the operator, on this machine."""
