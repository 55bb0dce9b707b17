"""Talking to AWX."""
