"""Making the writes of a plan."""
