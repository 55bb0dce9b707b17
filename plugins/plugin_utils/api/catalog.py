"""Every kind that the operator serves."""

from .kind import Kind
from .runs import RUN_KINDS
from .sweep import ANSIBLE_SWEEP

ALL_KINDS: tuple[Kind, ...] = (*RUN_KINDS.values(), ANSIBLE_SWEEP)
