"""A stand-in for KubeVirt, which boots real guests behind the real CRDs."""
