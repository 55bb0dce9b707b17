"""Talking to Kubernetes."""
