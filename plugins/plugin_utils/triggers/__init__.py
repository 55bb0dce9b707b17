"""AnsibleTrigger: reading what a trigger depends on, deciding which runs are due, and making them."""
