"""AnsibleAccess: an AWX user, a token and a connection Secret for each chosen namespace."""
