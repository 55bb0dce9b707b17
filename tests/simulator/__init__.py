"""A simulator of AWX 24.6.1's REST API, for tests. docs/simulator.md is its manual."""

from .server import Simulator

__all__ = ["Simulator"]
