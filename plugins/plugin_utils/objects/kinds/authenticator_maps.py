"""An authenticator's maps, and an order of writes that is safe while people sign in.

The gateway applies the maps by rising `order`, and the last that speaks about a user decides. So the new maps are put
above the old ones from the last to the first, and then the old ones go from the first to the last. After each write,
whichever map decides is the one that decides in the old list or in the new. Older gateways keep a user out if any
`allow` map does, which is safe too, because all the old maps or all the new ones are there at every moment.
"""

from ...awx.server import GATEWAY
from ...documents import Json, quoted
from ...problems import invalid_spec
from ..plan import Change, Write

MAPS = f"{GATEWAY}authenticator_maps"
_PLACES = ("role", "organization", "team")
# By map type: the fields that it requires, and those that it may have.
_FIELDS = {
    "allow": ((), ()),
    "is_superuser": ((), ()),
    "role": (_PLACES[:1], _PLACES),
    "organization": (_PLACES[:2], _PLACES[:2]),
    "team": (_PLACES, _PLACES),
}
# The room that is left between two maps, so that adding one later takes a single write.
_SPACING = 10


def as_stored(entry: Json) -> Json:
    """A map of the spec or of the gateway, in one form and without its order."""
    whole = {name: entry[name] for name in ("name", "map_type", "triggers")} | {"revoke": bool(entry.get("revoke"))}
    return whole | {name: entry.get(name) or None for name in _PLACES}


def can_deny(entry: Json) -> bool:
    return "never" in entry["triggers"] or (bool(entry["revoke"]) and "always" not in entry["triggers"])


def read_maps(entries: list[Json]) -> list[Json]:
    names = [entry["name"] for entry in entries]
    for entry in entries:
        where, (needed, allowed) = f'Map "{entry["name"]}" in spec.maps', _FIELDS[entry["map_type"]]
        if names.count(entry["name"]) > 1:
            raise invalid_spec(f'spec.maps has "{entry["name"]}" twice. Rename one.')
        if lacking := [name for name in needed if not entry.get(name)]:
            raise invalid_spec(f"{where} has the map_type {entry['map_type']}, so it needs {quoted(lacking)}.")
        if extra := [name for name in _PLACES if entry.get(name) and name not in allowed]:
            raise invalid_spec(f"{where} has the map_type {entry['map_type']}, so remove {quoted(extra)}.")
        _check_triggers(entry["triggers"], where)
    return [as_stored(entry) for entry in entries]


def _check_triggers(triggers: Json, where: str) -> None:
    """The gateway accepts several conditions but heeds only one, and some empty ones match everybody."""
    if len(triggers) != 1:
        raise invalid_spec(
            f"{where} needs exactly one trigger: `always: {{}}`, `never: {{}}`, `groups` or `attributes`."
        )
    groups = triggers.get("groups")
    if groups is not None and (len(groups) != 1 or not all(groups.values())):
        raise invalid_spec(f"{where} needs exactly one of has_or, has_and and has_not, with at least one group.")
    if "attributes" in triggers and not triggers["attributes"].keys() - {"join_condition"}:
        raise invalid_spec(f"{where} names no attribute in its trigger. Add one, such as `email: {{ends_with: …}}`.")


def in_order(rows: list[Json]) -> list[Json]:
    return sorted(rows, key=lambda row: (row["order"], row["id"]))


def map_writes(authenticator: int | str, rows: list[Json], wanted: list[Json]) -> list[Write]:
    """`rows` are in order. Those at either end that are as wanted stay, so a plan that was cut short is continued."""
    start = _matching(rows, wanted)
    end = _matching(rows[start:][::-1], wanted[start:][::-1])
    while True:
        old, new = rows[start : len(rows) - end], wanted[start : len(wanted) - end]
        if len(old) == len(new) == 1 and _stands_alone(old[0], rows):
            return [_replacement(old[0], new[0])]
        floor = rows[len(rows) - end - 1]["order"] if len(rows) > end else 0
        spacing = min(_SPACING, (rows[-end]["order"] - floor) // (len(new) + 1)) if end else _SPACING
        if spacing or not new:
            break
        end -= 1
    leaving = {row["name"]: row for row in old}
    writes = []
    for position, entry in reversed(list(enumerate(new, 1))):
        writes += _placing(authenticator, entry, floor + position * spacing, leaving)
    gone = (row for row in old if row["name"] in leaving)
    return writes + [Write("maps", "DELETE", MAPS, row["id"], changes=[_change(row, None)]) for row in gone]


def _matching(rows: list[Json], wanted: list[Json]) -> int:
    """How many maps, from the first on, are as wanted."""
    same = [as_stored(row) == entry and _stands_alone(row, rows) for row, entry in zip(rows, wanted, strict=False)]
    return [*same, False].index(False)


def _stands_alone(row: Json, rows: list[Json]) -> bool:
    """Maps that share an `order` apply in no fixed order."""
    return [other["order"] for other in rows].count(row["order"]) == 1


def _placing(authenticator: int | str, entry: Json, order: int, leaving: dict[str, Json]) -> list[Write]:
    """An unchanged map is moved, and so taken out of `leaving`. A changed one only gives up its name for now."""
    namesake = leaving.get(entry["name"])
    if namesake and as_stored(namesake) == entry:
        del leaving[entry["name"]]
        moved = Change(("maps", entry["name"], "order"), namesake["order"], order)
        return [Write("maps", "PATCH", MAPS, namesake["id"], "", {"order": order}, [moved])]
    body = entry | {"authenticator": authenticator, "order": order}
    creation = Write("maps", "POST", MAPS, None, "", body, [_change(None, entry)])
    if not namesake:
        return [creation]
    return [Write("maps", "PATCH", MAPS, namesake["id"], "", {"name": f"belfry-old-{namesake['id']}"}), creation]


def _replacement(row: Json, entry: Json) -> Write:
    old, new = _shown(row), _shown(entry)
    changes = [
        Change(("maps", entry["name"], field), old[field], new[field]) for field in new if old[field] != new[field]
    ]
    # The gateway checks a map's fields against each other, but only those that it is sent.
    return Write("maps", "PATCH", MAPS, row["id"], "", entry, changes)


def _change(old: Json | None, new: Json | None) -> Change:
    return Change(("maps", (old or new or {})["name"]), old and _shown(old), new and _shown(new))


def _shown(entry: Json) -> Json:
    """`always` and `never` are empty maps, which a list of changed values would leave out."""
    return as_stored(entry) | {"triggers": {name: value or True for name, value in entry["triggers"].items()}}
