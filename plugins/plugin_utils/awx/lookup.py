"""Finding an AWX object by the name that a person typed."""

from collections.abc import Collection

from ..api.objects import name_field
from ..documents import Json, quoted
from ..problems import PermanentError
from ..reasons import Trait
from .client import PAGE_SIZE, Awx
from .naming import (
    as_typed,
    bare_name,
    found_elsewhere,
    how_to_choose,
    is_bare,
    match,
    noun_for,
    organization_of,
    qualified,
    within,
)

MAX_NEAR_MATCHES = 3


class UnresolvedName(PermanentError):
    traits = (Trait.UNRESOLVED_NAME,)


class NotInAwx(UnresolvedName):
    pass


class DirectReader:
    """Asks AWX each time."""

    def __init__(self, awx: Awx) -> None:
        self.awx = awx

    def named(self, endpoint: str, name: str) -> list[Json]:
        return list(self.awx.list(f"{endpoint}/", {name_field(endpoint): name}))

    def by_id(self, endpoint: str, number: int) -> Json | None:
        # A list, because an object that this user may not see would answer 403 by itself.
        return next(self.awx.list(f"{endpoint}/", {"id": number}), None)


def find_named(
    awx: Awx,
    endpoint: str,
    name: str,
    organization: str = "",
    *,
    strict: bool = False,
    home: int | None = None,
    linked: Collection[int] = (),
    where: str = "the spec",
) -> Json:
    """A bare name means an object of `organization` or of none, or one of the ids that are `linked` already.

    With `strict`, the object has to be in `organization`. Without an `organization`, the id `home` settles a tie.
    """
    noun, reader = noun_for(endpoint), DirectReader(awx)
    stem = "Template" if endpoint.endswith("templates") else noun.title().replace(" ", "")
    what = as_typed(name)
    everywhere, reading = match(reader, endpoint, {"name": name})
    rows = everywhere
    if not rows:
        suggestion = _suggestion(awx, endpoint, bare_name(name))
        raise NotInAwx(f"{stem}NotFound", f"AWX has no {noun} {what} that this user may see. {suggestion}")
    if organization and strict:
        rows = qualified(reader, rows, {"organization": organization})
    elif organization and is_bare(reading):
        rows = within(reader, rows, organization, lambda row: row["id"] in linked)
    elif home and len(rows) > 1:
        rows = [row for row in rows if row.get("organization") == home]
        if not rows:
            # The one that is meant may be declared in the namespace, and still on its way.
            raise NotInAwx(f"{stem}Ambiguous", how_to_choose(endpoint, everywhere, where))
    if not rows:
        places = quoted(sorted({organization_of(row) or "(none)" for row in everywhere}))
        advice = "Correct `organization`." if strict else found_elsewhere(everywhere, where)
        raise NotInAwx(
            f"{stem}NotFound",
            f'AWX has no {noun} {what} in organization "{organization}", only in {places}. {advice}',
        )
    if len(rows) > 1:
        homes = sorted(set(filter(None, map(organization_of, rows))))
        hint = f" Or set `organization` to one of {quoted(homes)}." if len(homes) > 1 else ""
        raise UnresolvedName(f"{stem}Ambiguous", how_to_choose(endpoint, rows, where) + hint)
    return rows[0]


def _suggestion(awx: Awx, endpoint: str, name: str) -> str:
    import difflib

    # On a large AWX one page is not everything, so also ask for names with the same start.
    queries: list[Json] = [{}, {"name__icontains": name[:4]}]
    pages = (awx.get(f"{endpoint}/", {**query, "page_size": PAGE_SIZE})["results"] for query in queries)
    known = {row["name"].lower(): row["name"] for page in pages for row in page}
    near = difflib.get_close_matches(name.lower(), known, MAX_NEAR_MATCHES)
    near = near or sorted(other for other in known if name.lower() in other)[:MAX_NEAR_MATCHES]
    return f"Did you mean {quoted(known[each] for each in near)}?" if near else "Check the name and the user's roles."
