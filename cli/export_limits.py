"""Keeping an exported spec within what the cluster and the operator take. A field that is left out stays in AWX."""

import json

from belfry.api.objects.kind import ObjectKind
from belfry.api.variable_limits import counted_together
from belfry.documents import Json
from belfry.problems import PermanentError

from .export_report import Report

# Plain `kubectl apply` keeps a copy of the manifest in an annotation, with its metadata, and those may have 256 KiB.
MAX_CLIENT_SIDE_BYTES = 255 * 2**10
# etcd takes 1.5 MiB, of which status needs a part.
MAX_SPEC_BYTES = 2**20
# Groups name their hosts, and would declare them again.
_TOGETHER = ("hosts", "groups")


def fit(spec: Json, kind: ObjectKind, title: str, report: Report) -> None:
    def leave_out(field: str, cause: str) -> None:
        names = [name for name in (_TOGETHER if field in _TOGETHER else [field]) if spec.pop(name, None) is not None]
        report.losses.append(f"The {' and '.join(names)} of {title}: {cause}")

    while _size(spec) > MAX_SPEC_BYTES:
        leave_out(max(spec, key=lambda field: _size(spec[field])), "a resource cannot be larger than 1 MiB.")
    with counted_together():
        for field in list(spec):
            try:
                if field in spec:
                    kind.fields[field].shape.read(spec[field], f"spec.{field}")
            except PermanentError as problem:
                leave_out(field, problem.message)
    if _size(spec) > MAX_CLIENT_SIDE_BYTES:
        report.notes.append(f"The manifest of {title} is so large that it needs `kubectl apply --server-side`.")


def _size(value: object) -> int:
    """As Go writes JSON, which takes six bytes for each of three characters."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return len(text.encode(errors="replace")) + 5 * sum(map(text.count, "<>&"))
