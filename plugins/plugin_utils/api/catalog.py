"""Every kind that the operator serves. Importing this loads all their declarations."""

from importlib import import_module
from pathlib import Path

from . import objects
from .access import ANSIBLE_ACCESS
from .approvals import ANSIBLE_APPROVAL
from .kind import Kind
from .objects.kind import ObjectKind
from .objects.module_call import MODULE_CALL
from .runs import RUN_KINDS
from .sweep import ANSIBLE_SWEEP
from .triggers import ANSIBLE_TRIGGER


def _object_kinds() -> list[ObjectKind]:
    """Read from the folder and not from its index, because the index is made from this."""
    folder = Path(__file__).with_name("objects")
    names = (".".join(file.relative_to(folder).with_suffix("").parts) for file in folder.rglob("[a-z]*.py"))
    modules = (import_module(f"{objects.__name__}.{name}") for name in names)
    kinds: list[ObjectKind] = [module.KIND for module in modules if hasattr(module, "KIND")]
    return sorted(kinds, key=lambda kind: (kind.order, kind.name))


ALL_KINDS: tuple[Kind, ...] = (
    *RUN_KINDS.values(),
    ANSIBLE_TRIGGER,
    ANSIBLE_APPROVAL,
    *_object_kinds(),
    MODULE_CALL,
    ANSIBLE_ACCESS,
    ANSIBLE_SWEEP,
)
