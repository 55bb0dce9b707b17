"""What a changed AnsibleAccess would do. Its users' names follow from UIDs in the cluster, so it goes by the specs."""

from belfry.api.access import ANSIBLE_ACCESS
from belfry.awx.client import Awx
from belfry.documents import Json
from belfry.kube.resource import Resource
from belfry.objects.kinds.grants import plan_grants
from belfry.objects.plan import Found
from belfry.objects.planning.behaviour import declare, with_whole_spec
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reporting.differences import FieldDifference
from belfry.objects.secrets.digests import SecretDigests
from belfry.problems import Problem

from .effects import RehearsedAwx
from .overlay import Overlay
from .pairs import Base, Pair
from .report import Action, Entry, Message, Report
from .stage import Stage

_SHOWN = ("namespace_selector", "secret_name", "share_proxy_login", "connection_secret")
_REMARKS: dict[Action, str] = {
    "create": "Each chosen namespace gets a user with these roles, a token and a connection Secret.",
    "change": "It applies to the user of each chosen namespace. A namespace that is no longer chosen loses its own.",
    "delete": "Their tokens are revoked, and their connection Secrets go.",
}


def foretell_access(pair: Pair, base: Base, stage: Stage, report: Report) -> None:
    description = f'the logins of AnsibleAccess "{pair.subject.name}"'
    if not pair.after:
        report.changes.append(Entry(pair.subject, "delete", description, remarks=[_REMARKS["delete"]]))
        return
    spec = ANSIBLE_ACCESS.spec.read(pair.after["spec"], "spec")
    if spec.get("suspend"):
        report.notes.append(Message(pair.subject, "Suspended", "Nothing is written until spec.suspend is removed."))
        return
    awx = stage.awx(pair.subject.namespace, spec["connection_secret"])
    roles = {_role_key(pair.after, grant, awx, stage): _in_words(grant) for grant in spec.get("roles", [])}
    earlier, earlier_roles = _earlier(pair, RehearsedAwx(awx.live, Overlay()), stage)
    fields = [
        *(FieldDifference((name,), earlier.get(name), spec.get(name)) for name in _SHOWN),
        *_added_and_removed(
            "namespaces", *({each: each for each in side.get("namespaces", [])} for side in (earlier, spec))
        ),
        *_added_and_removed("roles", earlier_roles, roles),
    ]
    if fields := [each for each in fields if each.old != each.new]:
        action: Action = "change" if earlier else "create"
        report.changes.append(Entry(pair.subject, action, description, fields, remarks=[_REMARKS[action]]))
    if fields or base == "none":
        text = "Its users in AWX are not compared. It works only in the operator's namespace."
        report.unknowns.append(Message(pair.subject, "LoginsNotCompared", text))


def _earlier(pair: Pair, awx: Awx, stage: Stage) -> tuple[Json, dict[str, str]]:
    """The spec before the change, and its roles. One that the operator cannot find was never granted."""
    spec: Json = {}
    roles = {}
    try:
        if pair.before:
            spec = ANSIBLE_ACCESS.spec.read(pair.before["spec"], "spec")
            roles = {_role_key(pair.before, grant, awx, stage): _in_words(grant) for grant in spec.get("roles", [])}
    except Problem:
        return spec, {_in_words(grant): _in_words(grant) for grant in spec.get("roles", [])}
    return spec, roles


def _role_key(document: Json, grant: Json, awx: Awx, stage: Stage) -> str:
    """How an AnsibleUser would record the role. That goes by ids, so a renamed object keeps its roles."""
    spec = {"connection_secret": "unused", "roles": [grant]}
    resource = Resource(stage.kube, {"kind": "AnsibleUser", "metadata": document["metadata"], "spec": spec})
    user = declare(resource, AwxReader(awx), stage, SecretDigests({}, resource.generation, ""))
    return str(plan_grants(with_whole_spec(user), Found(), exclusive=False).managed["roles"])


def _in_words(grant: Json) -> str:
    targets = [f"{field.replace('_', ' ')} {name}" for field, name in grant.items() if not field.startswith("role")]
    role = grant.get("role") or grant.get("role_definition", "")
    return f"{role} on {' in '.join(targets)}" if targets else str(role)


def _added_and_removed(field: str, old: dict[str, str], new: dict[str, str]) -> list[FieldDifference]:
    return [
        *(FieldDifference((field,), words, None) for key, words in old.items() if key not in new),
        *(FieldDifference((field,), None, words) for key, words in new.items() if key not in old),
    ]
