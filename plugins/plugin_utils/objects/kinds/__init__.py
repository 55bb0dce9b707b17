"""What some kinds need beyond their declared fields. Each file offers a Subject class as SUBJECT."""
