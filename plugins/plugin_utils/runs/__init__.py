"""Runs: what the operator and the runner both know, and the operator's side of them."""
