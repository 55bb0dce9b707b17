"""The gateway's proxy: it finds out who is calling, and passes each request to the service that it is for."""

from importlib import import_module

from .. import api, later
from ..access import authenticate
from ..eda import EDA_ROOT, STREAMS_ROOT, Eda, receive_event
from ..eda import handle as handle_at_eda
from ..protocol import Json, Refusal, Request, Response, html_error
from ..registry import Call
from ..store import Record, Store
from . import authenticators, controller, settings
from .kinds import GATEWAY_KINDS
from .routes import ENDPOINTS
from .sync import Sync, copy_to

# Importing a topic registers its rules and endpoints.
_TOPICS = "identities roles"
for _topic in _TOPICS.split():
    import_module(f".{_topic}", __package__)

VERSIONS = ("2.5", "2.6", "2.7")
CONTROLLER_PREFIX = "/api/controller/v2/"
_CONTROLLER_ROOT = "/api/controller/"
_ROOT = "/api/gateway/"
_PREFIX = f"{_ROOT}v1/"
# Far from the controller's ids, so that a client that mixes the two up finds nothing.
_FIRST_ID = 101


class Gateway:
    """Takes a seeded controller's organization, admin and token over, as an installation does."""

    def __init__(self, behind: Store, version: str, *, sync_seconds: float = 0.0, eda: Eda | None = None) -> None:
        if version not in VERSIONS:
            raise ValueError(f"The gateway's version must be one of {', '.join(VERSIONS)}.")
        self.version = version
        self.controller = behind
        self.store = Store(_PREFIX, clock=behind.clock, kinds=GATEWAY_KINDS)
        self.store.gateway = behind.gateway = self
        self.store.last_ids.update(dict.fromkeys(GATEWAY_KINDS, _FIRST_ID - 1))
        self.store.page_size = 50
        self.store.settings = settings.defaults()
        self.eda = eda
        if eda:
            eda.platform = self.handle
        self.sync = Sync(self, sync_seconds)
        self._install()

    def _install(self) -> None:
        for organization in self.controller.all("organizations"):
            copy_to(self.store, organization)["managed"] = True
        for token in self.controller.all("tokens"):
            admin = copy_to(self.store, token["user"])
            admin["password"] = token["user"]["password"]
            self.store.add("tokens", user=admin, token=token["token"])
            token.remove()
            authenticators.install(self.store, admin)
        self.sync.push()

    def handle(self, request: Request) -> Response:
        """Answer one request. Calls must not overlap."""
        self.store.catch_up()
        self.controller.catch_up()
        try:
            return self._route(request)
        except Refusal as refusal:
            return refusal.response

    def _route(self, request: Request) -> Response:
        path = request.path
        if path.startswith("/api") and not path.endswith("/"):
            return api.handle(self.controller, request)
        if public := self._public_pages().get(path):
            return Response(200, public)
        if path.startswith(_CONTROLLER_ROOT):
            return self._to_controller(request)
        if path.startswith(EDA_ROOT) and self.eda:
            return handle_at_eda(self.eda, request, lambda: self._caller(request))
        if path.startswith(STREAMS_ROOT) and self.eda:
            return receive_event(self.eda, request)
        name, *rest = path.removeprefix(_PREFIX).removesuffix("/").split("/")
        if not path.startswith(_PREFIX) or name not in ENDPOINTS:
            raise html_error(404)
        response = ENDPOINTS[name](Call(self.store, request, self._caller(request)), name, rest)
        if request.method != "GET":
            self.sync.push_later()
        return response

    def _public_pages(self) -> dict[str, Json]:
        services = {"gateway": _ROOT, "controller": _CONTROLLER_ROOT}
        pages: dict[str, Json] = {
            _ROOT: _versions(_PREFIX),
            _PREFIX: {name: f"{_PREFIX}{name}/" for name in sorted(["ping", *ENDPOINTS])},
            f"{_PREFIX}ping/": {"version": self.version, "status": "good", "db_connected": True},
        }
        if self.eda:
            services["eda"] = EDA_ROOT
            pages[EDA_ROOT] = _versions(f"{EDA_ROOT}v1/")
        return pages | {"/api/": {"description": "AAP gateway REST API", "apis": services}}

    def _caller(self, request: Request) -> Record:
        try:
            return authenticate(self.store, request)
        except Refusal as refusal:
            # The proxy words this refusal itself, but the gateway's own API answers as any other does.
            if refusal.response.status == 403 and not request.path.startswith(_PREFIX):
                raise Refusal(403, {"details": "The token has no write scope."}) from None
            raise

    def _to_controller(self, request: Request) -> Response:
        user = None
        try:
            user = self.sync.admit(self._caller(request))
        except Refusal as refusal:
            if refusal.response.status != 401:
                raise
            # A login that the gateway does not know is passed on, but of those only a controller's own token counts.
            if request.headers.get("authorization", "").lower().startswith("basic"):
                request.headers = request.headers | {"authorization": ""}
        if self.version == "2.5":
            controller.refuse_shared_writes(self.controller, request)
        response = (later.handle if self.version == "2.7" else api.handle)(self.controller, request, user)
        if request.path == _CONTROLLER_ROOT:
            response.body.pop("oauth2", None)
        return response


def _versions(prefix: str) -> Json:
    return {"current_version": prefix, "available_versions": {"v1": prefix}}
