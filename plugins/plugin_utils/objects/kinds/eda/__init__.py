"""The kinds of Event-Driven Ansible."""
