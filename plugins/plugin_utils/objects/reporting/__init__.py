"""Saying what was found and done: outcomes, status, Events and diffs."""
