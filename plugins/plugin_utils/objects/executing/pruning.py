"""What comes before `unmanaged: Delete` deletes an object: its manifest is saved, and it is looked at once more."""

import base64

from ...api.names import GROUP
from ...api.objects import KIND_NAMES
from ...awx.client import Awx
from ...awx.naming import noun
from ...awx.server import GATEWAY
from ...documents import Json
from ...kube.client import Conflict, Kube, path_to
from ...kube.resource import Resource
from ...kube.written_objects import put_object
from ...problems import PermanentError, TransientError
from ..exporting.exporter import Exporter, Options
from ..exporting.manifest_text import as_yaml
from ..kinds.pruning.candidates import is_settled, names_for
from ..plan import Write
from ..planning.deletion_notice import deadline_in
from ..reading.cluster_cache import ClusterCache

# On such a Secret, with the object's kind as the value.
PRUNED_LABEL = f"{GROUP}/pruned"
NAME_ANNOTATION = f"{GROUP}/pruned-name"


def back_up(awx: Awx, kube: Kube, reference: Json, write: Write) -> None:
    """The Secret has no owner, so that it outlasts the organization's resource."""
    organization = Resource.live(kube, reference)
    row = awx.get(f"{write.endpoint}/{write.record}/")
    title = f'{noun(write.endpoint)} "{row["name"]}"'
    connection = str(organization.spec.get("connection_secret") or organization.spec["tower_auth_secret"]).strip()
    # AWX creates a credential without its secrets, but no survey or answer that has `$encrypted$` in place of one.
    needs_secrets = write.endpoint != "credentials"
    exporter = Exporter(awx, Options(connection, organization.namespace, None, needs_secrets, ()))
    manifests = exporter.export_object(organization.status["id"], write.endpoint, row)
    if not manifests or exporter.report.is_cut:
        why = " ".join(exporter.report.losses)
        raise PermanentError("BackupFailed", f"Nothing is deleted, because no manifest can hold all of {title}. {why}")
    texts = {"manifest.yaml": "".join(map(as_yaml, manifests)), "notes.txt": "\n".join(exporter.report.lines())}
    metadata = {"labels": {PRUNED_LABEL: KIND_NAMES[write.endpoint]}, "annotations": {NAME_ANNOTATION: row["name"]}}
    data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
    _store(kube, organization.namespace, (write.body or {})["secret"], {"metadata": metadata, "data": data})


def check_still_due(awx: Awx, kube: Kube, write: Write) -> None:
    """The backups take time, in which a resource may have come, here or with another operator."""
    row = awx.get(f"{write.endpoint}/{write.record}/")
    documents = ClusterCache(kube).documents(KIND_NAMES[write.endpoint.removeprefix(GATEWAY)])
    is_declared = any(row["name"] in names_for(each) and not is_settled(each) for each in documents)
    if is_declared or deadline_in(row) != (write.current or {})["deadline"]:
        title = f'{noun(write.endpoint)} "{row["name"]}"'
        raise TransientError("PruningPaused", f"The {title} was not deleted, because it was just declared or edited.")


def _store(kube: Kube, namespace: str, name: str, changes: Json) -> None:
    try:
        put_object(kube, "Secret", namespace, name, present=None, changes=changes)
    except Conflict:
        # An earlier try has got this far, and the object may have been edited since.
        present = kube.get(path_to("v1", "Secret", namespace, name))
        if PRUNED_LABEL not in ((present or {}).get("metadata", {}).get("labels") or {}):
            message = f'Nothing is deleted, because Secret "{name}" is in the way of a backup. Delete that Secret.'
            raise TransientError("BackupFailed", message) from None
        put_object(kube, "Secret", namespace, name, present=present, changes=changes)
