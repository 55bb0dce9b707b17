"""Finding an AWX object by the name that a person typed."""

from ..documents import Json, quoted
from ..problems import Refused
from .client import PAGE_SIZE, Awx

MAX_NEAR_MATCHES = 3


class NotInAwx(Refused):
    pass


def noun_for(endpoint: str) -> str:
    singular = endpoint[:-3] + "y" if endpoint.endswith("ies") else endpoint.removesuffix("s")
    return singular.replace("_", " ")


def organization_of(row: Json) -> str:
    return str((row.get("summary_fields", {}).get("organization") or {}).get("name", ""))


def find_named(awx: Awx, endpoint: str, name: str, organization: str = "", *, strict: bool = False) -> Json:
    """`organization` settles a tie; with `strict`, the object has to be in it. A number is also tried as an id."""
    noun = noun_for(endpoint)
    stem = "Template" if endpoint.endswith("templates") else noun.title().replace(" ", "")
    rows = list(awx.list(f"{endpoint}/", {"name": name}))
    if not rows and name.isdecimal() and (row := awx.find(f"{endpoint}/{int(name)}/")):
        rows = [row]
    if not rows:
        raise NotInAwx(
            f"{stem}NotFound",
            f'AWX has no {noun} "{name}" that this user may see. {_suggestion(awx, endpoint, name)}',
        )
    places = quoted(sorted({organization_of(row) or "(none)" for row in rows}))
    if organization and (strict or len(rows) > 1):
        rows = [row for row in rows if organization in (organization_of(row), str(row.get("organization")))]
    if not rows:
        raise NotInAwx(
            f"{stem}NotFound",
            f'AWX has no {noun} "{name}" in organization "{organization}", only in {places}. Correct `organization`.',
        )
    if len(rows) > 1:
        ids = ", ".join(str(row["id"]) for row in rows)
        raise Refused(
            f"{stem}Ambiguous",
            f'More than one {noun} is named "{name}" (ids {ids}; organizations {places}). '
            "Set `organization`, or give the id in place of the name.",
        )
    return rows[0]


def _suggestion(awx: Awx, endpoint: str, name: str) -> str:
    import difflib

    # On a large AWX one page is not everything, so also ask for names with the same start.
    queries: list[Json] = [{}, {"name__icontains": name[:4]}]
    pages = (awx.get(f"{endpoint}/", {**query, "page_size": PAGE_SIZE})["results"] for query in queries)
    known = {row["name"].lower(): row["name"] for page in pages for row in page}
    near = difflib.get_close_matches(name.lower(), known, MAX_NEAR_MATCHES)
    near = near or sorted(other for other in known if name.lower() in other)[:MAX_NEAR_MATCHES]
    return f"Did you mean {quoted(known[match] for match in near)}?" if near else "Check the name and the user's roles."
