"""Reading AWX and the cluster for one resource."""
