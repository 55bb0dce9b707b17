"""POST to a list under a record: associate, disassociate, or create a member."""

from . import activity, objects
from .access import require
from .applications import shown_secret
from .kinds import KINDS
from .protocol import Refusal, Response, not_allowed
from .registry import Call, after_relink, link_checks
from .relations import Relation
from .render import created, render
from .store import Record


def post(call: Call, record: Record, name: str, relation: Relation) -> Response:
    kind = call.store.kinds[relation.target]
    if not relation.link and not (relation.parent_field and "POST" in kind.methods):
        raise not_allowed("POST")
    if relation.link and relation.target != "roles":
        require(call.user, "admin", record)
    member = _named_member(call, record, relation)
    # The key's presence decides, whatever its value.
    if "disassociate" in call.body:
        if not member:
            raise Refusal(400, {"msg": '"id" is required to disassociate'})
        return _disassociate(call, record, relation, member)
    if member:
        _associate(call, record, relation, member)
        return Response(204)
    member = _create_member(call, record, relation)
    _associate(call, record, relation, member)
    return created_reply(member)


def created_reply(record: Record, view_endpoint: str = "") -> Response:
    """The reply to a create, which for three kinds differs from a later GET."""
    if record.endpoint == "tokens":
        return created(record, token=record["token"])
    if record.endpoint == "applications":
        return created(record, **shown_secret(record, is_new=True))
    if record.endpoint == "ad_hoc_commands":
        return Response(201, render(record, detail=False) | {"status": "new"}, {"Location": record.url})
    return created(record, KINDS.get(view_endpoint))


def _named_member(call: Call, record: Record, relation: Relation) -> Record | None:
    body = call.body
    if "id" not in body:
        same = (other for other in call.store.all(relation.target) if other["name"] == body.get("name"))
        if relation.target == "labels":
            return next((label for label in same if label["organization"].id == body.get("organization")), None)
        if (record.endpoint, relation.target) == ("groups", "hosts"):
            return next((host for host in same if host["inventory"] is record["inventory"]), None)
        return None
    if not str(body["id"]).isdecimal():
        raise Refusal(400, {"msg": '"id" field must be an integer.'})
    if member := call.store.get(relation.target, int(body["id"])):
        return member
    raise Refusal(400, {"detail": f"{KINDS[relation.target].model} matching query does not exist."})


def _create_member(call: Call, record: Record, relation: Relation) -> Record:
    kind = call.store.kinds[relation.target]
    if "POST" not in kind.methods:
        raise Refusal(400, {"msg": f'{kind.model} "id" field is missing.'})
    inherited: dict[str, int] = {
        name: record[name].id for name in ("inventory", "workflow_job_template") if name == kind.owner and record[name]
    }
    if relation.parent_field:
        inherited = {relation.parent_field: record.id}
    if kind.endpoint == "tokens":
        require(call.user, "admin", record)
    # A token belongs to whoever asks for it, also in another user's list.
    return objects.create(call, kind, call.body | inherited)


def _associate(call: Call, record: Record, relation: Relation, member: Record) -> None:
    if not relation.link:
        return
    holder, link_name, held = relation.link(record, member)
    require(call.user, "admin", holder)
    require(call.user, "use" if "use" in held.kind.roles else "read", held)
    if held.endpoint == "notification_templates":
        require(call.user, "admin", held)
    link_checks.run(f"{holder.endpoint}/{link_name}", holder, link_name, held)
    if held not in holder.links(link_name):
        holder.link(link_name, held)
        after_relink.run(f"{holder.endpoint}/{link_name}", holder, held)
        activity.log_link(call, "associate", record, member)


def _disassociate(call: Call, record: Record, relation: Relation, member: Record) -> Response:
    # A role that is not listed may still have an assignment, which goes.
    is_role = relation.link is not None and relation.link(record, member)[0].endpoint == "roles"
    if member not in relation.members(record) and not is_role:
        return Response(204)
    if relation.link:
        holder, link_name, held = relation.link(record, member)
        require(call.user, "admin", holder)
        if held.endpoint == "notification_templates":
            require(call.user, "admin", held)
        holder.unlink(link_name, held)
        after_relink.run(f"{holder.endpoint}/{link_name}", holder, held)
        activity.log_link(call, "disassociate", record, member)
        if member.endpoint == "labels":
            objects.drop_unused([member])
    else:
        # A member that cannot exist without its parent is deleted.
        require(call.user, "admin", member)
        member["is_disassociated"] = True
        objects.delete(call, member)
    return Response(204)
