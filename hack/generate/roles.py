"""What every kind's role has besides its tasks: its one argument, and the README and metadata that Galaxy asks for."""

from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import GROUP
from plugins.plugin_utils.api.sweep import ANSIBLE_SWEEP
from plugins.plugin_utils.documents import Json


def role_files(kind: Kind) -> dict[str, Json]:
    specification = {"short_description": _purpose(kind), "description": kind.description}
    metadata = {
        f"roles/{kind.role}/meta/main.yml": {"galaxy_info": {"description": _purpose(kind), "standalone": False}}
    }
    if kind is ANSIBLE_SWEEP:
        return metadata | {f"roles/{kind.role}/meta/argument_specs.yml": {"argument_specs": {"main": specification}}}
    variable = f"{kind.role}_resource"
    option = {
        "description": f"The {kind.name}, as the runtime passes it. Only its identity is used; the rest is read again.",
        "type": "dict",
    }
    return metadata | {
        f"roles/{kind.role}/defaults/main.yml": {variable: f"{{{{ _{GROUP.replace('.', '_')}_{kind.role} }}}}"},
        f"roles/{kind.role}/meta/argument_specs.yml": {
            "argument_specs": {"main": specification | {"options": {variable: option}}}
        },
    }


def readme(kind: Kind) -> str:
    return (
        "<!-- Made by `make generate`. Do not edit. -->\n"
        f"# belfry.core.{kind.role}\n\n"
        f"This role reconciles one {kind.name}. {kind.description}\n\n"
        "The Belfry Resource Operator runs it, and it does not work in a playbook of your own. To use it, install the\n"
        f"operator and apply a resource. The collection's `docs/reference/{kind.role}.md` lists the fields.\n"
    )


def _purpose(kind: Kind) -> str:
    return f"Reconcile one {kind.name}"
