"""Finding out which server it is, and the gateway's addresses and errors, against a server of canned pages."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pytest
from belfry.awx.client import Awx, AwxRefused
from belfry.awx.connection import Connection
from belfry.awx.server import RoleApi
from belfry.awx.transport import NoReply
from belfry.problems import PermanentError

G, C = "/api/gateway/v1/", "/api/controller/v2/"


def controller(prefix, version, *endpoints):
    index = {name: f"{prefix}{name}/" for name in endpoints}
    return {f"{prefix}ping/": {"version": version, "active_node": "a"}, prefix: index}


def platform(**content_types):
    roles = [{"name": name.replace("_", " "), "content_type": each} for name, each in content_types.items()]
    apis = {name: f"/api/{name}/" for name in ("gateway", "controller", "eda")}
    return controller(C, "4.6.0") | {"/api/": {"apis": apis}, f"{G}role_definitions/": {"results": roles}}


AWX = controller("/api/v2/", "24.6.1", "tokens", "role_definitions")
OLD_AWX = controller("/api/v2/", "23.9.0", "tokens")
LATER_AWX = controller("/api/v2/", "24.6.2.dev881+gf1a3e13df", "role_definitions")
EARLY_DEVEL = controller("/api/v2/", "24.6.2.dev145+ge21dd0a093", "tokens", "role_definitions")
FORK = controller("/api/v2/", "25.5.1", "tokens")
BARE_CONTROLLER = controller(C, "4.6.0", "tokens", "role_definitions") | {"/api/": {"current_version": C}}
AAP_25 = platform(Team_Member="shared.team", Platform_Auditor=None)
AAP_26 = platform(Team_Member="shared.team", Inventory_Use="awx.inventory")


@pytest.fixture
def serve():
    """Gives a client and the requests so far. A page is a JSON document, or a status and a body."""
    pages, requests = {}, []

    class Canned(BaseHTTPRequestHandler):
        def answer(self):
            requests.append(f"{self.command} {self.path}")
            page = pages.get(urlsplit(self.path).path, (404, "{}"))
            status, body = page if isinstance(page, tuple) else (200, json.dumps(page))
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

    for method in ("GET", "POST", "DELETE"):
        setattr(Canned, f"do_{method}", Canned.answer)

    def start(given):
        pages.update(given)
        return Awx(Connection("awx", f"http://127.0.0.1:{server.server_port}", "t")), requests

    with HTTPServer(("127.0.0.1", 0), Canned) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield start
        server.shutdown()


@pytest.mark.parametrize(
    ("pages", "gateway", "role_api", "tokens", "page"),
    [
        (OLD_AWX, False, False, "tokens", "#/old"),
        (AWX, False, True, "tokens", "#/old"),
        (FORK, False, False, "tokens", "#/old"),
        (EARLY_DEVEL, False, True, "tokens", "new"),
        (LATER_AWX, False, True, None, "new"),
        (BARE_CONTROLLER, False, True, "tokens", "execution/new"),
        (AAP_25, True, True, "gateway/tokens", "execution/new"),
    ],
)
def test_each_server_is_known_by_what_it_answers(serve, pages, gateway, role_api, tokens, page):
    awx, requests = serve(pages)
    for _ in range(2):
        assert (awx.server.has_gateway, awx.server.has_role_api, awx.server.tokens_endpoint) == (
            gateway,
            role_api,
            tokens,
        )
        assert awx.link("old", "execution/new") == f"{awx.connection.host}/{page}"
    assert len(requests) == len(set(requests))


@pytest.mark.parametrize(
    ("pages", "services"),
    [(AWX, ["", "", ""]), (AAP_25, ["gateway/", "", ""]), (AAP_26, ["gateway/", "gateway/", "gateway/"])],
)
def test_a_role_is_granted_where_the_server_takes_it(serve, pages, services):
    awx, _ = serve(pages)
    assert [awx.server.role_service(name) for name in ("Team Member", "Inventory Use", "A new one")] == services


@pytest.mark.parametrize(
    ("pages", "role_api"),
    [
        (OLD_AWX, RoleApi.LISTS),
        (AWX, RoleApi.BOTH),
        (controller("/api/v2/", "25.5.1", "tokens", "role_definitions"), RoleApi.BOTH),
        # It still has tokens, but a role that is revoked through the old API stays in force.
        (EARLY_DEVEL, RoleApi.ASSIGNMENTS),
        (LATER_AWX, RoleApi.ASSIGNMENTS),
        (AAP_25, RoleApi.ASSIGNMENTS),
    ],
)
def test_grants_live_where_revoking_them_works(serve, pages, role_api):
    assert serve(pages)[0].server.role_api is role_api


@pytest.mark.parametrize(("pages", "home"), [(AWX, ""), (BARE_CONTROLLER, ""), (AAP_25, "gateway/")])
def test_only_what_a_gateway_shares_is_at_home_there(serve, pages, home):
    server = serve(pages)[0].server
    assert (server.home_of("organizations"), server.home_of("projects")) == (home, "")


def test_an_endpoint_of_a_service_that_the_server_lacks_is_refused(serve):
    awx, _ = serve(AWX)
    with pytest.raises(PermanentError, match="has no rulebooks") as refusal:
        awx.server.require("eda/rulebooks", "rulebooks", instead="Use a gateway.")
    assert refusal.value.reason == "NotSupported"


def test_an_endpoint_of_a_service_that_the_server_has_is_given_back(serve):
    assert serve(AAP_25)[0].server.require("eda/rulebooks", "rulebooks", instead="") == "eda/rulebooks"


def test_awx_is_asked_nothing_to_learn_that_it_has_no_gateway(serve):
    awx, requests = serve(AWX)
    assert not awx.server.has_gateway
    awx.link("old", "new")
    assert requests == ["GET /api/v2/ping/"]


def test_a_link_behind_the_gateway_costs_no_request(serve):
    awx, requests = serve(AAP_25)
    awx.link("old", "new")
    assert requests == ["GET /api/v2/ping/", f"GET {C}ping/"]


@pytest.mark.parametrize(
    "path",
    [
        "gateway/settings/all/",
        "gateway/settings/",
        "gateway//settings/proxy/",
        "gateway/users/../%73ettings/all/",
        "../../gateway/v1/settings/all/",
        "users/%2e%2e/%2e%2e/%2e%2e/gateway/v1/settings/all/?x=/../..",
        "settings/all/",
    ],
)
def test_delete_is_never_sent_to_settings(serve, path):
    awx, requests = serve(AAP_25)
    with pytest.raises(PermanentError, match="never sends DELETE"):
        awx.delete(path)
    assert not [request for request in requests if request.startswith("DELETE")]


def test_an_object_named_settings_can_be_deleted(serve):
    awx, requests = serve(AAP_25 | {f"{G}organizations/settings/": (204, "")})
    awx.delete("gateway/organizations/settings/")
    assert requests[-1] == f"DELETE {G}organizations/settings/"


def test_the_gateways_own_refusal_is_quoted_as_a_sentence(serve):
    awx, _ = serve(AAP_25 | {f"{G}organizations/1/": (400, '{"details": "It is managed."}')})
    with pytest.raises(AwxRefused) as refusal:
        awx.delete("gateway/organizations/1/")
    assert refusal.value.message == "The platform gateway refused DELETE organizations/1/ (400): It is managed."


def test_the_gateways_plain_timeout_leaves_a_write_in_doubt(serve):
    awx, _ = serve(AAP_25 | {f"{C}job_templates/1/launch/": (504, "upstream request timeout")})
    with pytest.raises(NoReply, match=r"gateway .* gave up waiting"):
        awx.post("job_templates/1/launch/")
