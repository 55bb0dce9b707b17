"""AWX after 24.6.1, which is also AAP 2.7's controller: it has no tokens, no single sign-on and no old UI."""

from . import api, settings
from .fields import text
from .kinds import with_fields
from .protocol import Request, Response, html_error
from .store import Record, Store

# A build from the development branch counts on from the last release.
_VERSION = "24.6.2.dev0"
LATER_KINDS = with_fields(
    {name: {"opa_query_path": text(128, None)} for name in ("organizations", "inventories", "job_templates")}
)
_GONE_LISTS = {"tokens", "personal_tokens", "authorized_tokens", "applications"}
_GONE_CATEGORIES = ("ldap", "oidc", "github")
_GONE_SETTINGS = {name for category in _GONE_CATEGORIES for name in settings.CATEGORIES[category]}
_GONE_KEYS = {*_GONE_LISTS, *_GONE_SETTINGS, "ALLOW_OAUTH2_FOR_EXTERNAL_USERS", "oauth2", "external_account", "ldap_dn"}


def handle(store: Store, request: Request, user: Record | None = None) -> Response:
    if request.headers.get("authorization", "").lower().startswith("bearer"):
        request.headers = request.headers | {"authorization": ""}
    match request.path.removeprefix(store.prefix).strip("/").split("/"):
        case ["tokens" | "applications", *_]:
            return html_error(404).response
        case ["users", _, name] if name in _GONE_LISTS:
            return html_error(404).response
        case ["settings", category] if category in _GONE_CATEGORIES:
            return Response(404, {"detail": "Not found."})
    response = api.handle(store, request, user)
    if isinstance(body := response.body, dict):
        for row in (body, body.get("actions", {}).get("PUT", {}), *body.get("results", [])):
            for key in _GONE_KEYS & row.keys():
                del row[key]
        if request.path in (f"{store.prefix}ping/", f"{store.prefix}config/") and "version" in body:
            body["version"] = _VERSION
    return response
