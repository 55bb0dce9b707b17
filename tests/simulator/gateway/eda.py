"""As much of Event-Driven Ansible as it takes to ask whether an organization owns anything there."""

import itertools
from urllib.parse import urlencode

from ..protocol import Json, Refusal, Request, Response, forbidden, html_error, invalid
from ..store import Record

EDA_ROOT = "/api/eda/"
_OWNED = ("activations", "projects", "decision-environments", "eda-credentials", "event-streams")
_FIRST_ID = 501
_PAGE_SIZE = 20


class Eda:
    def __init__(self) -> None:
        self._ids = itertools.count(_FIRST_ID)
        self._rows: dict[str, list[Json]] = {name: [] for name in ("organizations", *_OWNED)}

    def follow(self, organizations: list[Record]) -> None:
        """Have exactly the gateway's organizations, and delete what the others owned."""
        ids = {row["resource"]["ansible_id"]: row["id"] for row in self._rows["organizations"]}
        self._rows["organizations"] = [
            {
                "id": ids.get(organization["ansible_id"]) or next(self._ids),
                "name": organization["name"],
                "resource": {"ansible_id": organization["ansible_id"], "resource_type": "shared.organization"},
            }
            for organization in organizations
        ]
        for name in _OWNED:
            self._rows[name] = [row for row in self._rows[name] if self._has_organization(row["organization_id"])]

    def _has_organization(self, id: object) -> bool:
        return any(row["id"] == id for row in self._rows["organizations"])

    def handle(self, request: Request, user: Record) -> Response:
        name, *rest = request.path.removeprefix(f"{EDA_ROOT}v1/").strip("/").split("/")
        if name not in self._rows:
            raise html_error(404)
        match request.method, rest:
            case "GET", []:
                # A list holds only what the caller may see, without saying that there is more.
                return _page(request, self._rows[name] if user["is_superuser"] or user["is_system_auditor"] else [])
            case "POST", [] if name in _OWNED and user["is_superuser"]:
                return self._create(name, request.body)
            case "DELETE", [key] if name in _OWNED and user["is_superuser"]:
                self._rows[name] = [row for row in self._rows[name] if str(row["id"]) != key]
                return Response(204)
        raise forbidden()

    def _create(self, name: str, sent: Json) -> Response:
        if not self._has_organization(sent.get("organization_id")):
            raise invalid("organization_id", "The organization does not exist.")
        self._rows[name].append(sent | {"id": next(self._ids)})
        return Response(201, self._rows[name][-1])


def _page(request: Request, rows: list[Json]) -> Response:
    """`name` matches the start of a name. An unknown filter is ignored, and `organization_id` is one."""
    rows = [row for row in rows if row["name"].lower().startswith(request.parameter("name").lower())]
    if ansible_id := request.parameter("resource__ansible_id"):
        rows = [row for row in rows if "resource" not in row or row["resource"]["ansible_id"] == ansible_id]
    number, size = int(request.parameter("page", "1")), int(request.parameter("page_size") or _PAGE_SIZE)
    last = max(1, -(-len(rows) // size))
    if not 1 <= number <= last:
        raise Refusal(404, {"detail": "Invalid page."})
    links = {
        name: f"{request.path}?{urlencode(dict(request.query) | {'page': other})}" if 1 <= other <= last else None
        for name, other in (("next", number + 1), ("previous", number - 1))
    }
    results = rows[(number - 1) * size : number * size]
    return Response(200, {"count": len(rows), **links, "page_size": size, "page": number, "results": results})
