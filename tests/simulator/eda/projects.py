"""Projects, and the rulebooks that their syncs bring."""

import hashlib
import json
import re

from ..projects import is_fetchable
from ..protocol import ENCRYPTED, Json, Response, invalid
from .state import Eda, conflict

SYNC_SECONDS = 2
_SYNCING = ("pending", "running")
_DEFAULTS = {"description": "", "scm_branch": "", "scm_refspec": "", "proxy": "", "verify_ssl": True}
_CREDENTIALS = {"eda_credential_id": "Source Control", "signature_validation_credential_id": "GPG Public Key"}


def save_project(eda: Eda, row: Json | None, sent: Json) -> Json:
    fields = eda.read_fields("projects", row, sent, _DEFAULTS | dict.fromkeys(_CREDENTIALS), "url")
    for field, name in _CREDENTIALS.items():
        eda.require_type(fields, field, name)
    if not re.match(r"git@|(https?|git|ssh|git\+ssh)://", fields.get("url", "git@")):
        raise invalid("url", "It is no address of a Git repository.")
    if row is None:
        row = eda.add("projects", **fields, git_hash="", import_state="", import_error=None)
        _start_sync(eda, row)
        return row
    # This edit alone does not move `modified_at`.
    row |= fields
    if fields.keys() & {"url", "scm_branch", "scm_refspec"} and row["import_state"] not in _SYNCING and not eda.is_old:
        _start_sync(eda, row)
    return row


def masked(project: Json) -> Json:
    return project | {"proxy": re.sub(r"(?<=://)([^:@/]*:)?[^@/]*@", rf"\1{ENCRYPTED}@", project["proxy"])}


def sync(eda: Eda, row: Json) -> Response:
    if row["import_state"] in _SYNCING:
        raise conflict("A sync is under way.")
    row["modified_at"] = eda.now
    _start_sync(eda, row)
    return Response(202, masked(row))


def delete_project(eda: Eda, row: Json) -> None:
    """Nothing keeps a project that activations use."""
    if row["import_state"] in _SYNCING:
        raise conflict("A sync is under way.")
    for activation in eda.all("activations", project_id=row["id"]):
        activation["project_id"] = None
    _keep_rulebooks(eda, row, {})
    eda.remove("projects", row)


def _start_sync(eda: Eda, row: Json) -> None:
    """It fetches what the source is now, whatever is edited or pushed before it ends."""
    can_fetch, files = is_fetchable(row["url"], row["scm_branch"]), dict(eda.repository)
    commit = hashlib.sha256(json.dumps([files, row["scm_branch"]]).encode()).hexdigest()[:40]

    def end() -> None:
        if not can_fetch:
            row.update(import_state="failed", import_error="Sync failed: the repository was not found.")
            return
        _keep_rulebooks(eda, row, files)
        row.update(import_state="completed", git_hash=commit, import_error=None if files else "It has no rulebooks.")

    row["import_state"] = "pending"
    eda.clock.later(SYNC_SECONDS, end)


def _keep_rulebooks(eda: Eda, project: Json, files: dict[str, str]) -> None:
    known = {row["name"]: row for row in eda.all("rulebooks", project_id=project["id"])}
    for name in files.keys() - known.keys():
        eda.add(
            "rulebooks",
            name=name,
            rulesets=files[name],
            project_id=project["id"],
            organization_id=project["organization_id"],
        )
    for name, rulebook in known.items():
        users = eda.all("activations", rulebook_id=rulebook["id"])
        if name not in files:
            eda.remove("rulebooks", rulebook)
            for activation in users:
                activation["rulebook_id"] = None
        elif rulebook["rulesets"] != files[name]:
            rulebook["rulesets"] = files[name]
            # Their own copies lose the event streams that had been put in.
            for activation in users:
                activation.update(rulesets=files[name], is_mapped=False)
