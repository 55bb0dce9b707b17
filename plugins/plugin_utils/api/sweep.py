"""The kind of the anchor object whose periodic reconcile is the sweep."""

from .kind import Kind
from .shapes import Struct

ANCHOR_NAME = "belfry"

ANSIBLE_SWEEP = Kind(
    "AnsibleSweep",
    "The operator makes one of these for itself. Change any annotation on it to start a sweep at once.",
    short_name="awxsweep",
    spec=Struct(),
)
