"""A test's own view of AWX, independent of the operator's client."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import requests
from requests.auth import HTTPBasicAuth

GATEWAY = "/api/gateway/v1/"


@dataclass
class Awx:
    """Paths are relative to the API, such as `jobs/7/`, unless they start with a slash."""

    host: str
    token: str = field(repr=False)
    """Empty for a login by password, which by default is that of the simulator's admin."""
    ca_file: Path | None = None
    verify_ssl: bool = True
    username: str = "admin"
    password: str = field(default="password", repr=False)
    organization: str = "Default"
    """Where the demo objects are. `make conformance` names another, and logs in as its admin."""

    @classmethod
    def from_environment(cls) -> "Awx":
        host, ca_file = os.environ["AWX_HOST"].strip(), os.environ.get("AWX_CA_FILE")
        return cls(
            (host if "://" in host else f"https://{host}").rstrip("/"),
            os.environ.get("AWX_TOKEN", "").strip(),
            Path(ca_file).resolve() if ca_file else None,
            os.environ.get("AWX_VERIFY_SSL", "").lower() != "false",
            os.environ.get("AWX_USERNAME", ""),
            os.environ.get("AWX_PASSWORD", ""),
            os.environ.get("TEST_ORGANIZATION") or "Default",
        )

    @cached_property
    def prefix(self) -> str:
        return "/api/v2/" if self.request("GET", "/api/v2/ping/").ok else "/api/controller/v2/"

    @cached_property
    def has_gateway(self) -> bool:
        return self.prefix != "/api/v2/" and "gateway" in self.get("/api/").get("apis", {})

    @cached_property
    def tokens(self) -> str:
        """Where a user asks for a token, if anywhere."""
        return f"{GATEWAY}tokens/" if self.has_gateway else "tokens/" if "tokens" in self.get("") else ""

    @cached_property
    def organization_id(self) -> int:
        return int(self.named("organizations/", self.organization)["id"])

    @cached_property
    def confinement(self) -> dict[str, int]:
        """If the login is confined to its organization: the field for what could otherwise be made outside any."""
        return {} if self.organization == "Default" else {"organization": self.organization_id}

    def job_page(self, kind: str, number: int) -> str:
        """`kind` is such as `playbook` or `workflow`."""
        if self.prefix != "/api/v2/":
            return f"{self.host}/execution/jobs/{kind}/{number}/output"
        is_devel = ".dev" in self.get("ping/")["version"]
        return f"{self.host}/jobs/{kind}/{number}/output" if is_devel else f"{self.host}/#/jobs/{kind}/{number}"

    def whole(self, job: dict[str, Any]) -> dict[str, Any]:
        """A job from a list, with the variables that Ascender leaves out there."""
        is_cut = job["type"] in ("job", "workflow_job", "ad_hoc_command") and "extra_vars" not in job
        return self.get(job["url"]) if is_cut else job

    @cached_property
    def is_simulator(self) -> bool:
        reply = self.request("GET", "/_simulator/faults")
        # A real AWX may answer any path with its web page.
        return reply.ok and reply.headers.get("Content-Type") == "application/json"

    def secret_data(self) -> dict[str, str]:
        """For a connection Secret. It leaves out `ca.crt`, so that a test can choose how the CA is given."""
        login = {"token": self.token} if self.token else {"username": self.username, "password": self.password}
        return {"host": self.host} | login

    @contextmanager
    def controller_lagging(self) -> Iterator[None]:
        """Within the block, nothing written to the simulator's gateway reaches the controller."""
        self.post("/_simulator/gateway/hold")
        try:
            yield
        finally:
            self.post("/_simulator/gateway/release")

    def request(self, method: str, path: str, body: object = None, /, **query: str | int) -> requests.Response:
        """The reply, whatever its status."""
        with requests.Session() as session:
            # The machine's proxy and CA settings are for the outside world.
            session.trust_env = False
            return session.request(
                method,
                urljoin(self.host, path if path.startswith("/") else self.prefix + path),
                params=query,
                json=body,
                headers={"Authorization": f"Bearer {self.token}"},
                auth=None if self.token else HTTPBasicAuth(self.username.encode(), self.password.encode()),
                verify=self.verify_ssl and (str(self.ca_file) if self.ca_file else True),
                timeout=60,
            )

    def get(self, path: str, /, **query: str | int) -> dict[str, Any]:
        return _content(self.request("GET", path, None, **query))

    def post(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return _content(self.request("POST", path, body or {}))

    def patch(self, path: str, body: Mapping[str, Any]) -> dict[str, Any]:
        return _content(self.request("PATCH", path, body))

    def delete(self, path: str) -> None:
        _content(self.request("DELETE", path))

    def items(self, path: str, **filters: str | int) -> list[dict[str, Any]]:
        """Every page of a list."""
        page = self.get(path, **{"page_size": 200, **filters})
        found = list(page["results"])
        while page["next"]:
            page = self.get(page["next"])
            found += page["results"]
        return found

    def named(self, path: str, name: str) -> dict[str, Any]:
        found = self.items(path, name=name)
        assert len(found) == 1, f"AWX has {len(found)} {path} named {name!r}."
        return found[0]


def _content(reply: requests.Response) -> dict[str, Any]:
    assert reply.ok, f"{reply.request.method} {reply.url} gave {reply.status_code}: {reply.text[:1000]}"
    return dict(reply.json()) if reply.content else {}
