"""Keeping an exported spec within what the cluster and the operator take. A field that is left out stays in AWX."""

import json

from ...api.objects.kind import ObjectKind
from ...api.variable_limits import counted_together
from ...api.variables import read_variables
from ...documents import Json
from ...problems import PermanentError
from .report import Report

# Plain `kubectl apply` keeps a copy of the manifest in an annotation, with its metadata, and those may have 256 KiB.
MAX_CLIENT_SIDE_BYTES = 255 * 2**10
# etcd takes 1.5 MiB, of which status needs a part.
MAX_SPEC_BYTES = 2**20
# Groups name their hosts, and would declare them again.
_TOGETHER = ("hosts", "groups")
_VARIABLES = ("variables", "extra_vars", "source_vars")


def fit(spec: Json, kind: ObjectKind, title: str, report: Report) -> None:
    def leave_out(field: str, cause: str) -> None:
        names = [name for name in (_TOGETHER if field in _TOGETHER else [field]) if spec.pop(name, None) is not None]
        report.losses.append(f"The {' and '.join(names)} of {title}: {cause}")
        report.is_cut = True

    while _size(spec) > MAX_SPEC_BYTES:
        leave_out(max(spec, key=lambda field: _size(spec[field])), "a resource cannot be larger than 1 MiB.")
    with counted_together():
        for field in list(spec):
            try:
                if field in spec:
                    kind.fields[field].shape.read(spec[field], f"spec.{field}")
            except PermanentError as problem:
                leave_out(field, problem.message)
    if _has_tags(spec):
        report.losses.append(f"The variables of {title} that have !vault or !unsafe, because AWX's API refuses tags.")
    if _size(spec) > MAX_CLIENT_SIDE_BYTES:
        report.notes.append(f"The manifest of {title} is so large that it needs `kubectl apply --server-side`.")


def _has_tags(spec: Json) -> bool:
    """For a spec that the operator takes, so that nothing else can make its variables unreadable."""
    holders = [spec, *(entry for field in (*_TOGETHER, "sources") for entry in spec.get(field, []))]
    texts = [holder.get(field) for holder in holders if isinstance(holder, dict) for field in _VARIABLES]
    try:
        for text in texts:
            if isinstance(text, str) and "!" in text:
                read_variables(text, "")
    except PermanentError:
        return True
    return False


def _size(value: object) -> int:
    """As Go writes JSON, which takes six bytes for each of three characters."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return len(text.encode(errors="replace")) + 5 * sum(map(text.count, "<>&"))
