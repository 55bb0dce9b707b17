"""What `unmanaged: Delete` would delete, once the change has been applied."""

from belfry.documents import Json
from belfry.kube.resource import Resource
from belfry.objects.kinds.pruning.candidates import Record
from belfry.objects.kinds.pruning.plan import TOO_MANY, UNCONFIRMED, prune_options, survey, too_many_message
from belfry.objects.kinds.pruning.watch import Watch
from belfry.objects.planning.behaviour import declare, with_whole_spec
from belfry.objects.planning.policy import Policy
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reading.declared import declared_state

from .new_records import is_new
from .pairs import Base, Pair
from .report import Entry, Message, Report
from .sources import RehearsalDigests
from .stage import Stage, connection_name


def without_pruning(document: Json) -> Json:
    """For a rehearsal. Pruning waits for far longer than the other resources take, so it is foretold after them."""
    if document["kind"] != "AnsibleOrganization":
        return document
    status = {field: value for field, value in (document.get("status") or {}).items() if field != "prune"}
    spec = document["spec"] | {"unmanaged": "Ignore"} if _asks_to_delete(document) else document["spec"]
    return document | {"spec": spec} | ({"status": status} if status else {})


def prunes(pair: Pair) -> bool:
    if not (pair.after and _asks_to_delete(pair.after)) or pair.after["spec"].get("suspend"):
        return False
    return Policy.of(pair.after).may_write and declared_state(pair.after) == "present"


def foretell_pruning(pair: Pair, rehearsed: Json, base: Base, stage: Stage, report: Report) -> list[Record]:
    """Returns the records that would go. `rehearsed` is the organization's status after the rehearsal."""
    assert pair.after
    resource = Resource(stage.kube, pair.after)
    reader = AwxReader(stage.awx(resource.namespace, connection_name(resource.spec)))
    digests = RehearsalDigests({}, resource.generation, is_applied=False)
    organization = with_whole_spec(declare(resource, reader, stage, digests))
    options, number = prune_options(organization), rehearsed.get("id")
    if not number or is_new(number):
        return []
    seen = survey(organization, {"id": number}, options)
    if TOO_MANY in seen.kept.values():
        report.notes.append(Message(pair.subject, "TooManyUnmanaged", too_many_message(seen, options)))
        return []
    watch = Watch.stored_in((pair.before or {}).get("status") or {})
    held = [record for record in seen.chosen if record.key in watch.unconfirmed or not pair.before]
    seen = seen.keeping({record.key: UNCONFIRMED for record in held})
    for record in seen.leaving:
        deadline = watch.deadline_of(record, options["after_seconds"])
        if not (deadline and pair.is_bystander):
            when = f"after {deadline}" if deadline else f"once that has been so for {options['after_seconds']} seconds"
            remarks = [f"No resource declares it. It goes {when}, and its manifest is saved in a Secret."]
            requests = [f"DELETE {record.home}/{record.original['id']}/"]
            report.changes.append(Entry(pair.subject, "delete", str(record), remarks=remarks, requests=requests))
    for record in () if pair.is_bystander else seen.chosen:
        if why := seen.kept.get(record.key):
            report.notes.append(Message(pair.subject, "NotDeleted", f"The undeclared {record} stays. {why}"))
    if seen.leaving and not pair.is_bystander:
        scope = "the input's namespaces" if base == "cluster" else "the input"
        text = f"Only resources in {scope} were counted. An object that another declares is not deleted."
        report.notes.append(Message(pair.subject, "PartlyCounted", text))
    return seen.leaving


def _asks_to_delete(document: Json) -> bool:
    return bool(document["kind"] == "AnsibleOrganization" and document["spec"].get("unmanaged") == "Delete")
