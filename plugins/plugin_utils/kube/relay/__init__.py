"""The relay between the runtime and the API server, which keeps a restart from reconciling unchanged objects."""
