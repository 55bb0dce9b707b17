"""Every kind that the operator serves."""

from .kind import Kind
from .objects import ENDPOINTS, object_kind
from .objects.module_call import MODULE_CALL
from .runs import RUN_KINDS
from .sweep import ANSIBLE_SWEEP

ALL_KINDS: tuple[Kind, ...] = (*RUN_KINDS.values(), *map(object_kind, ENDPOINTS), MODULE_CALL, ANSIBLE_SWEEP)
