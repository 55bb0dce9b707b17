"""The platform gateway of AAP 2.5 and later, in front of the simulated controller."""

from .front import CONTROLLER_PREFIX, VERSIONS, Gateway

__all__ = ["CONTROLLER_PREFIX", "VERSIONS", "Gateway"]
