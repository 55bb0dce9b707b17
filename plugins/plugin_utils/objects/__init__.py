"""Keeping AWX's objects as their resources declare them."""
