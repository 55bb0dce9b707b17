"""The reference pages, one for each kind."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.runs import RUN_KINDS
from plugins.plugin_utils.api.shapes import Field, ListOf, MapOf, Shape, Struct, Text, display

HEADER = "<!-- Made by `make generate` from plugins/plugin_utils/api. Do not edit. -->\n"
TABLE_HEAD = ["| Field | Type | Meaning |", "|---|---|---|"]
# The description of a field starts with this if every kind accepts the field, but only runs use it.
RUNS_ONLY = "Runs only: "


def sample_file(kind: Kind) -> str:
    return f"config/samples/{kind.role}.yaml"


def index_page(kinds: Sequence[Kind]) -> str:
    rows = [f"| [{kind.name}]({kind.role}.md) | `{kind.short_name}` | {kind.description} |" for kind in kinds]
    intro = "Every kind is in `tower.ansible.com/v1alpha1`. `kubectl get belfry` lists them all."
    unused = (
        "The kinds that configure AWX also accept `runner_image` and the other fields for a runner pod, "
        "so that the old operator's manifests still apply. They ignore those fields, and their pages leave them out."
    )
    head = ["| Kind | Short name | Purpose |", "|---|---|---|"]
    return HEADER + "\n".join(["# API reference", "", intro, "", *head, *rows, "", unused, ""])


def kind_page(kind: Kind, root: Path) -> str:
    lines = [f"# {kind.name}", "", kind.description, ""]
    sample = root / sample_file(kind)
    if sample.exists():
        lines += ["```yaml", sample.read_text().removeprefix("---\n").rstrip(), "```", ""]
    for title, fields in (("Spec", _fields_in_use(kind)), ("Status", kind.status)):
        if fields:
            lines += [f"## {title}", "", *TABLE_HEAD, *_rows(fields, ""), ""]
    return HEADER + "\n".join(lines)


def _fields_in_use(kind: Kind) -> Sequence[Field]:
    if kind.name in RUN_KINDS:
        return kind.spec.fields
    return [field for field in kind.spec.fields if not field.description.startswith(RUNS_ONLY)]


def _rows(fields: Sequence[Field], prefix: str) -> Iterator[str]:
    for field in fields:
        yield f"| `{prefix}{field.name}` | {field.shape.label} | {_meaning(field)} |"
        yield from _nested_rows(field.shape, prefix + field.name)


def _nested_rows(shape: Shape, path: str) -> Iterator[str]:
    if isinstance(shape, Struct):
        yield from _rows(shape.fields, f"{path}.")
    elif isinstance(shape, ListOf | MapOf):
        yield from _nested_rows(shape.item, path + ("[]" if isinstance(shape, ListOf) else ".*"))


def _meaning(field: Field) -> str:
    parts = ["**Required.**"] * field.required + ["**Deprecated.**"] * field.deprecated + [field.description]
    if isinstance(field.shape, Text) and field.shape.choices:
        parts.append(f"One of {', '.join(display(choice or chr(34) * 2) for choice in field.shape.choices)}.")
    if field.default is not None:
        parts.append(f"Default: {display(field.default)}.")
    if old := field.spellings[1:]:
        parts.append(f"Deprecated spelling: {', '.join(map(display, old))}.")
    return " ".join(parts).replace("|", "\\|")
