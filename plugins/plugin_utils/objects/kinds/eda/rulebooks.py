"""An activation's rulebook, and the event streams that take the place of its sources."""

from ....awx.server import EDA
from ....documents import Json, named_keys
from ....problems import invalid_spec
from ...plan import Change, Found
from ...planning.awx_object import AwxObject
from ...planning.records import Difference
from ...planning.references import Missing

RULEBOOKS, STREAMS, PROJECTS = (EDA + each for each in ("rulebooks", "event_streams", "projects"))


def find_rulebook(awx_object: AwxObject, row: Json | None = None) -> Json:
    """`row` stands in for what a spec that only observes may leave out."""
    values, reader, resolver = awx_object.values, awx_object.reader, awx_object.resolver
    name = values.get("rulebook") or (row or {}).get("rulebook_name", "")
    project = resolver.find(PROJECTS, values["project"], "spec.project") if values.get("project") else None
    number = project["id"] if project else (row or {}).get("project")
    for rulebook in reader.named(RULEBOOKS, name):
        if rulebook["project"] == number:
            resolver.seen[f"{RULEBOOKS}/{rulebook['id']}"] = rulebook["hash"]
            return rulebook
    resolver.check_found_ready([PROJECTS])
    known = sorted(each["name"] for each in reader.having(RULEBOOKS, "project", number)) if number else []
    raise Missing(
        "RulebookNotFound",
        f'Waiting, because the project has no rulebook "{name}". It has {named_keys(known) or "none"}. '
        "Correct spec.rulebook, or sync the project with a new `sync_revision`.",
        project["name"] if project else name,
    )


def compare_rulebook(awx_object: AwxObject, found: Found, difference: Difference) -> None:
    """A mapping whose hash or name is out of date is no difference: a running activation does not mind."""
    values, row = awx_object.values, found.row or {}
    rulebook = find_rulebook(awx_object, row) if values.get("rulebook") or "event_streams" in values else {}
    if values.get("rulebook") and rulebook["id"] != row.get("rulebook"):
        difference.body["rulebook"] = rulebook["id"]
        difference.changes.append(Change(("rulebook",), row.get("rulebook_name"), rulebook["name"]))
    if "event_streams" in values:
        difference.managed["event_streams"] = {}
    elif "event_streams" not in found.before:
        return
    old = {each["source_name"]: each for each in row.get("event_streams", [])}
    new = _declared_mappings(awx_object, rulebook, old)
    for source in sorted(old.keys() | new.keys()):
        one, other = old.get(source, {}), new.get(source, {})
        if one.get("event_stream_id") != other.get("event_stream_id"):
            difference.body["event_streams"] = list(new.values())
            names = one.get("event_stream_name"), other.get("event_stream_name")
            difference.changes.append(Change(("event_streams", source), *names))


def current_mappings(awx_object: AwxObject, mappings: list[Json], rulebook: Json) -> list[Json]:
    """The same mappings, with the hash and the names that the server asks for now."""

    def name_of(mapping: Json) -> str:
        stream = awx_object.reader.by_id(STREAMS, mapping["event_stream_id"])
        return str(stream["name"] if stream else mapping["event_stream_name"])

    return [each | {"event_stream_name": name_of(each), "rulebook_hash": rulebook["hash"]} for each in mappings]


def _declared_mappings(awx_object: AwxObject, rulebook: Json, old: dict[str, Json]) -> dict[str, Json]:
    mappings: dict[str, Json] = {}
    linked = {each["event_stream_id"] for each in old.values()}
    for index, entry in enumerate(awx_object.values.get("event_streams", [])):
        where, source = f"spec.event_streams[{index}]", entry["source_name"]
        stream = awx_object.resolver.find(
            STREAMS, entry["event_stream"], f"{where}.event_stream", lambda row: row["id"] in linked
        )
        if source in mappings or stream["id"] in (each["event_stream_id"] for each in mappings.values()):
            raise invalid_spec(f"{where} repeats a source or an event stream. Each can be mapped only once.")
        mappings[source] = {
            "source_name": source,
            "event_stream_id": stream["id"],
            "event_stream_name": stream["name"],
            "rulebook_hash": rulebook["hash"],
        }
    return mappings
