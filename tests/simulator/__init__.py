"""A simulator of AWX 24.6.1's REST API and of the platform gateway, for tests. docs/simulator.md is its manual."""

from .gateway import VERSIONS
from .protocol import Json
from .server import Simulator

SERVERS: dict[str, Json] = {
    "awx": {},
    "ascender": {"ascender": True},
    "later-awx": {"later_awx": True},
    **{version: {"gateway": version} for version in VERSIONS},
}
"""The simulator's arguments for each server that it can stand for."""

__all__ = ["SERVERS", "Simulator"]
