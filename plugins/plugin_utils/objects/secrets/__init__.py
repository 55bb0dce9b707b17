"""Keeping secret values out of plans, status and messages, and knowing when they have changed."""
