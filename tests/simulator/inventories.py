"""Inventories of all three kinds, with their hosts and groups."""

import json
import re
import shlex
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from .fields import parse_variables
from .kinds import KINDS, RUNS
from .objects import UNFINISHED
from .protocol import Refusal, Response, invalid
from .query import Predicate, condition
from .registry import COMPUTED, Call, Change, action, after_save, before_delete, checks, link_checks
from .relations import RELATIONS, Relation, all_hosts, reachable
from .store import Record

_KEPT_ON_SOURCE = ("source_vars", "update_cache_timeout", "limit", "verbosity")


def hosts_of(inventory: Record) -> list[Record]:
    if inventory["kind"] != "smart":
        return inventory.referrers("hosts", "inventory")
    wanted = _host_filter(inventory["host_filter"])
    siblings = inventory["organization"].referrers("inventories", "organization")
    return [host for other in siblings for host in other.referrers("hosts", "inventory") if wanted(host)]


def _host_filter(expression: str) -> Predicate:
    """Filters joined by `and` and `or`, each with an optional `not`. Parentheses are not understood."""
    alternatives: list[list[Predicate]] = [[]]
    negation = ""
    for word in shlex.split(expression):
        key, equals, value = word.partition("=")
        if word == "or":
            alternatives.append([])
        elif equals:
            alternatives[-1].append(condition(KINDS["hosts"], negation + key, value))
        elif word not in ("and", "not"):
            raise ValueError(word)
        negation = "not__" if word == "not" else ""
    return lambda host: any(all(test(host) for test in tests) for tests in alternatives)


def matching_hosts(inventory: Record | None, limit: str) -> list[Record]:
    """The enabled hosts that an Ansible host pattern selects."""
    if not inventory:
        return []
    hosts = [host for host in hosts_of(inventory) if host["enabled"]]
    groups = inventory.referrers("groups", "inventory")

    def named(pattern: str) -> set[Record]:
        direct = {host for host in hosts if pattern == "all" or fnmatchcase(host["name"], pattern)}
        return direct.union(*(all_hosts(group) for group in groups if fnmatchcase(group["name"], pattern)))

    patterns = re.findall(r"[^,:\s]+", limit)
    chosen = set().union(*map(named, [pattern for pattern in patterns if pattern[0] not in "!&"] or ["all"]))
    for pattern in patterns:
        if pattern[0] in "!&":
            chosen = chosen - named(pattern[1:]) if pattern[0] == "!" else chosen & named(pattern[1:])
    return [host for host in hosts if host in chosen]


@checks("inventories")
def _check_inventory(change: Change) -> None:
    if change.record and change.touches("kind"):
        raise Refusal(405, {"error": 'You cannot turn a regular inventory into a "smart" or "constructed" inventory.'})
    if change["kind"] == "smart":
        if not change["host_filter"]:
            raise invalid("host_filter", "Smart inventories must specify host_filter")
        try:
            _host_filter(change["host_filter"])
        except (ValueError, Refusal):
            raise invalid("host_filter", f"Invalid query {change['host_filter']}") from None


@after_save("inventories")
def _maintain_constructed_source(inventory: Record, change: Change) -> None:
    if inventory["kind"] != "constructed":
        return
    if not change.record:
        name = f"Auto-created source for: {inventory['name']}"
        inventory.store.add("inventory_sources", name=name, inventory=inventory, source="constructed").update(
            overwrite=True, overwrite_vars=True, update_on_launch=True, organization=inventory["organization"]
        )
    for source in _sources(inventory):
        source.update(**{name: inventory[name] for name in _KEPT_ON_SOURCE if inventory[name] is not None})
    inventory.update(**dict.fromkeys(_KEPT_ON_SOURCE))


def _check_member(noun: str, rival: str, change: Change) -> None:
    inventory = change["inventory"]
    if inventory["kind"] and change.touches("inventory"):
        raise Refusal(400, {"inventory": {"detail": f"Cannot create {noun} for Smart or Constructed Inventories"}})
    if noun == "Group" and change["name"] in ("all", "ungrouped", "_meta"):
        raise invalid("name", "Invalid group name.")
    if any(other["name"] == change["name"] for other in inventory.referrers(f"{rival.lower()}s", "inventory")):
        raise invalid("__all__", f"A {rival} with that name already exists.")


@checks("hosts")
def _move_port_to_variables(change: Change) -> None:
    if address := re.fullmatch(r"([^:]+):(\d+)", change["name"]):
        variables = parse_variables(change["variables"]) | {"ansible_ssh_port": int(address[2])}
        change.values.update(name=address[1], variables=json.dumps(variables))


checks("hosts")(partial(_check_member, "Host", "Group"))
checks("groups")(partial(_check_member, "Group", "Host"))


@link_checks("groups/children")
def _check_child(group: Record, name: str, child: Record) -> None:
    if group in reachable(child, "children"):
        raise Refusal(400, {"error": "Cyclical Group association."})


@before_delete("groups")
def _delete_members_of_no_other_group(group: Record) -> None:
    """Only on a DELETE. Taking the group out of its inventory's list hands them to its parents."""
    if group["is_disassociated"]:
        for parent in group.referrers("groups", "children"):
            for relation in ("children", "hosts"):
                parent.link(relation, *group.links(relation))
        return
    for relation in ("children", "hosts"):
        for member in group.links(relation):
            if member.referrers("groups", relation) == [group]:
                _delete_members_of_no_other_group(member)
                member.remove()


@before_delete("hosts")
def _keep_hosts_while_their_inventory_is_used(host: Record) -> None:
    users = (run for run in host.store.all(RUNS) if run["inventory"] is host["inventory"])
    if active := [{"id": run.id, "type": run.kind.type} for run in users if run["status"] in UNFINISHED]:
        raise Refusal(409, {"error": "Resource is being used by running jobs.", "active_jobs": active})


@link_checks("inventories/input_inventories")
def _check_input(inventory: Record, name: str, given: Record) -> None:
    if given["kind"] == "constructed":
        raise Refusal(400, {"error": "You cannot add a constructed inventory to another constructed inventory."})


@action("GET", "variable_data", "inventories", "hosts", "groups")
def _variable_data(call: Call, record: Record) -> Response:
    return Response(200, parse_variables(record["variables"]))


@action("GET", "script", "inventories")
def _script(call: Call, inventory: Record) -> Response:
    """What a job gets. A group's members are in the order in which they joined it."""
    asked = call.request.parameter
    hosts = sorted((host for host in hosts_of(inventory) if host["enabled"] or asked("all")), key=lambda h: h["name"])
    groups = sorted(inventory.referrers("groups", "inventory"), key=lambda group: group["name"])
    loose = [host for host in hosts if inventory["kind"] == "smart" or not host.referrers("groups", "hosts")]
    script: dict[str, Any] = {"all": _group_script(inventory, [], groups) | {"hosts": [h["name"] for h in loose]}}
    shown = set(hosts)
    for group in groups:
        if entry := _group_script(group, [h for h in group.links("hosts") if h in shown], group.links("children")):
            script[group["name"]] = entry
    if asked("hostvars"):
        script["_meta"] = {"hostvars": {host["name"]: parse_variables(host["variables"]) for host in hosts}}
    return Response(200, script)


def _group_script(group: Record, hosts: list[Record], children: list[Record]) -> dict[str, Any]:
    names = {"hosts": [host["name"] for host in hosts], "children": [child["name"] for child in children]}
    return {key: value for key, value in (names | {"vars": parse_variables(group["variables"])}).items() if value}


def _sources(inventory: Record) -> list[Record]:
    return inventory.referrers("inventory_sources", "inventory")


def _from_source(name: str, inventory: Record) -> Any:
    return next((source[name] for source in _sources(inventory)), None)


def _is_failing(host: Record) -> bool:
    return bool(host["last_job_host_summary"] and host["last_job_host_summary"]["failed"])


RELATIONS["inventories"]["hosts"] = Relation("hosts", hosts_of, parent_field="inventory")
COMPUTED["constructed_inventories"].update({name: partial(_from_source, name) for name in _KEPT_ON_SOURCE})
COMPUTED["hosts"].update(
    has_active_failures=_is_failing,
    has_inventory_sources=lambda host: bool(host.referrers("inventory_sources", "hosts")),
)
COMPUTED["inventories"].update(
    total_hosts=lambda inventory: len(hosts_of(inventory)),
    total_groups=lambda inventory: len(inventory.referrers("groups", "inventory")),
    has_active_failures=lambda inventory: any(map(_is_failing, hosts_of(inventory))),
    hosts_with_active_failures=lambda inventory: sum(map(_is_failing, hosts_of(inventory))),
    has_inventory_sources=lambda inventory: inventory["kind"] != "constructed" and bool(_sources(inventory)),
    total_inventory_sources=lambda inventory: 0 if inventory["kind"] == "constructed" else len(_sources(inventory)),
    inventory_sources_with_failures=lambda inventory: sum(source["last_job_failed"] for source in _sources(inventory)),
)
