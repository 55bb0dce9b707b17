"""Which server a connection leads to, and where things live on it. Nothing else finds out: ask `awx.server`.

Each question is put to the server when it is first needed, and only once.

A *service* is what goes before an endpoint: `gateway/` for the platform gateway, `eda/` for Event-Driven Ansible, and
nothing for the controller. Such an endpoint can stand wherever one of the controller can:

    awx.get("gateway/settings/all/")
    reader.named(server.home_of("users") + "users", "ann")
    Write("save", "POST", server.require("gateway/authenticators", "authenticators", instead="…"), body=...)
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol

from ..documents import Json
from ..problems import PermanentError, Problem
from .connection import Connection
from .eda import EDA as EDA
from .eda import path_at_eda

if TYPE_CHECKING:
    from ..api.features import Feature
    from ..api.shapes import Field

GATEWAY = "gateway/"
CONTROLLER_PATH = "controller/v2/"
EDA_PREFIX = "/api/eda/v1/"
LAST_CLASSIC_RELEASE = (24, 6, 1)
# How builds of AWX's development branch begin. They lost the old UI some months before they lost tokens.
DEVELOPMENT_VERSION = "24.6.2.dev"
# A platform gateway keeps the originals of these, and the controller has copies.
SHARED_ENDPOINTS = ("organizations", "teams", "users")
_ROLE_ENDPOINTS = ("role_definitions", "role_user_assignments", "role_team_assignments")


def service_of(endpoint: str) -> str:
    return next((service for service in (GATEWAY, EDA) if endpoint.startswith(service)), "")


class RoleApi(Enum):
    """Where a grant lives: in the old API's list of a holder's roles, in a role assignment, or in both."""

    LISTS = auto()
    # Either API puts a role in force, but only the old one keeps its own lists up to date.
    BOTH = auto()
    # The old API may still answer, but revoking through it can leave the role in force.
    ASSIGNMENTS = auto()


class Client(Protocol):
    connection: Connection

    @property
    def prefix(self) -> str: ...
    def get(self, path: str) -> Json: ...
    def get_public(self, target: str) -> Json: ...
    def list(self, path: str) -> Iterator[Json]: ...
    def write(self, method: str, path: str, body: Json | None) -> Json: ...


class Server:
    def __init__(self, awx: Client) -> None:
        self._awx = awx
        # What the server has said so far. It is JSON, so that one task can pass it to the next.
        self.answers: Json = {}

    @property
    def has_gateway(self) -> bool:
        """Whether this is AAP 2.5 or later. Under AWX's own prefix, the answer costs no request."""
        return "gateway" in self._services

    @property
    def is_eda_alone(self) -> bool:
        """Whether this is a server of Event-Driven Ansible with no controller beside it."""
        return self._awx.prefix == EDA_PREFIX

    def is_at_eda(self, path: str) -> bool:
        return path.startswith(EDA) or (path == "me/" and self.is_eda_alone)

    def require_eda(self) -> None:
        instead = "Use a connection Secret that names a platform which has it, or its own server."
        self.require(EDA, "Event-Driven Ansible", instead=instead)

    def home_of(self, endpoint: str) -> str:
        """The service that keeps the originals of these records. People sign in where `users` are at home."""
        return GATEWAY if endpoint in SHARED_ENDPOINTS and self.has_gateway else ""

    def serves(self, endpoint: str) -> bool:
        """Whether the service or the API that this endpoint belongs to is there. It asks less than `has` does."""
        if self.is_eda_alone:
            return endpoint.startswith(EDA)
        if service_of(endpoint):
            return endpoint.partition("/")[0] in self._services
        return endpoint not in _ROLE_ENDPOINTS or self.has_role_api

    def require(self, endpoint: str, what: str, *, instead: str) -> str:
        """Returns the endpoint if the server `serves` it, and otherwise raises what `lacks` gives."""
        if not self.serves(endpoint):
            raise self.lacks(what, instead=instead)
        return endpoint

    def has(self, endpoint: str) -> bool:
        """Whether the API's index lists this endpoint, such as `applications` or `gateway/authenticators`."""
        service = GATEWAY if endpoint.startswith(GATEWAY) else ""
        if service and not self.has_gateway:
            return False
        # The index's keys are not always the endpoints' names, but its links are.
        links = self._ask(f"{service}index", lambda: list(self._awx.get(service).values()))
        return any(str(link).endswith(f"/{endpoint.removeprefix(service)}/") for link in links)

    def has_field(self, field: "Field", row: Json | None = None) -> bool:
        """Whether it has this field of a spec. A `row` that shows the field saves asking."""
        is_shown = row is not None and (field.name in row or field.name in row.get("related", {}))
        return not field.feature or is_shown or self.has_feature(field.feature)

    def has_feature(self, feature: "Feature") -> bool:
        def read() -> list[str]:
            return list(self._awx.write("OPTIONS", f"{feature.endpoint}/", None).get("actions", {}).get("GET", {}))

        return feature.field in self._ask(f"{feature.endpoint} fields", read)

    def lacks_field(self, field: "Field", path: Iterable[str]) -> PermanentError:
        """AWX would ignore a field that it does not know, and answer as if it had saved it."""
        assert field.feature
        return PermanentError(
            "NotSupported",
            f"{self._awx.connection.host} has no `{field.name}`, which is only on {field.feature.servers}. "
            f"Remove spec.{'.'.join(path)}.",
        )

    @property
    def has_role_api(self) -> bool:
        """Whether the server has `role_definitions`, `role_user_assignments` and `role_team_assignments`."""
        return self.has_gateway or self.has("role_definitions")

    @property
    def role_api(self) -> RoleApi:
        if not self.has_role_api:
            return RoleApi.LISTS
        return RoleApi.BOTH if self._is_classic else RoleApi.ASSIGNMENTS

    @property
    def has_role_lists(self) -> bool:
        """Whether the old role API still answers."""
        return not self.has_role_api or self.has("roles")

    def role_name(self, definition: Json) -> str:
        """Without a gateway, later AWX may keep a membership under a name such as "Controller Team Member"."""
        name: str = definition["name"]
        return name if self.has_gateway else name.removeprefix("Controller ")

    @property
    def _gateway_takes_every_role(self) -> bool:
        """True from AAP 2.6 on. In 2.5 the gateway has only the roles of organizations, teams and the auditor."""
        return any((content_type or "").startswith("awx.") for content_type in self._gateway_roles.values())

    def note_gateway_roles(self, definitions: Iterable[Json]) -> None:
        """Saves reading the gateway's role definitions again if the caller has them."""
        self.answers["gateway_roles"] = {row["name"]: row["content_type"] for row in definitions}

    def role_service(self, role_definition: str) -> str:
        """What to put before the role API's endpoints to define or grant the role of this name: `gateway/` or nothing.

        At the gateway, users, teams and organizations go by the gateway's ids. `objects/reading/twins.py` finds those.
        """
        return GATEWAY if self._gateway_takes_every_role or role_definition in self._gateway_roles else ""

    @property
    def tokens_endpoint(self) -> str | None:
        """Where a user asks for a token. AWX after 24.6.1 has no such place."""
        if self.has_gateway:
            return f"{GATEWAY}tokens"
        return "tokens" if self.has("tokens") else None

    def link(self, classic_path: str, gateway_path: str) -> str:
        """A page of the web interface. AWX after 24.6.1 has the gateway's pages, without `execution/`."""
        if self.answers.get("prefix") == EDA_PREFIX:
            return f"{self._awx.connection.host}/{gateway_path.removeprefix('decisions/')}"
        try:
            is_classic = self._is_classic
        except Problem:
            # A link must not keep a launched job's id from being recorded.
            is_classic = True
        path = gateway_path if self._has_gateway_prefix else gateway_path.removeprefix("execution/")
        return f"{self._awx.connection.host}/{f'#/{classic_path}' if is_classic else path}"

    def lacks(self, what: str, *, instead: str) -> PermanentError:
        """The error for a kind or a field that this server cannot serve. Raise it while planning, before any write.

        The resource then stalls with the reason `NotSupported` and one Event, and no reconcile is retried. For example:

            raise server.lacks("authenticators", instead="Put the LDAP settings in an AnsibleSettings.")
        """
        sort = "behind a platform gateway" if self.has_gateway else "without a platform gateway"
        return PermanentError("NotSupported", f"{self._awx.connection.host}, a server {sort}, has no {what}. {instead}")

    def address(self, path: str) -> str:
        """Where on the host a path such as `users/7/` or `gateway/users/7/` is."""
        prefix, service = self._awx.prefix, service_of(path)
        within = path_at_eda(path.removeprefix(EDA)) if self.is_at_eda(path) else path.removeprefix(service)
        if self.is_eda_alone and self.is_at_eda(path):
            return prefix + within
        if self.is_eda_alone:
            raise self.lacks("controller", instead="It is Event-Driven Ansible alone. Use a connection to AWX.")
        if service and self._has_gateway_prefix:
            return f"{prefix.removesuffix(CONTROLLER_PATH)}{service}v1/{within}"
        return prefix + path

    @property
    def _has_gateway_prefix(self) -> bool:
        return self._awx.prefix.endswith(f"/{CONTROLLER_PATH}")

    @property
    def _is_classic(self) -> bool:
        """Whether this is AWX up to 24.6.1 or a fork of that. Only a higher version number costs a request."""
        if self._has_gateway_prefix or self.answers.get("version", "").startswith(DEVELOPMENT_VERSION):
            return False
        release = re.fullmatch(r"(\d+)\.(\d+)\.(\d+)", self.answers.get("version", ""))
        if release and tuple(map(int, release.groups())) <= LAST_CLASSIC_RELEASE:
            return True
        # Later AWX has dropped tokens, and forks with higher version numbers have kept them.
        return self.has("tokens")

    @property
    def _services(self) -> list[str]:
        if not self._has_gateway_prefix:
            return []
        # A controller that is reached directly can have this prefix too, but it lists no services.
        root = self._awx.prefix.removesuffix(CONTROLLER_PATH)
        return list(self._ask("services", lambda: list(self._awx.get_public(root).get("apis", {}))))

    @property
    def _gateway_roles(self) -> dict[str, str | None]:
        if self.has_gateway and "gateway_roles" not in self.answers:
            self.note_gateway_roles(self._awx.list(f"{GATEWAY}role_definitions/"))
        roles: dict[str, str | None] = self.answers.get("gateway_roles", {})
        return roles

    def _ask(self, question: str, read: Callable[[], Any]) -> Any:
        if question not in self.answers:
            self.answers[question] = read()
        return self.answers[question]
