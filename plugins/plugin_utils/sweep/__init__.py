"""The periodic pass that finds the resources in need of a reconcile."""
