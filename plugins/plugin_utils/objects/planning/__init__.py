"""Working out the writes that would bring AWX in step with a spec. Nothing here writes."""
