"""A test's own view of AWX, independent of the operator's client."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import requests
from requests.auth import HTTPBasicAuth

GATEWAY = "/api/gateway/v1/"
_SIMULATOR_ADMIN = {"username": "admin", "password": "password"}


@dataclass
class Awx:
    """Paths are relative to the API, such as `jobs/7/`, unless they start with a slash."""

    host: str
    token: str
    """Empty for a simulator without tokens, whose admin logs in by password."""
    ca_file: Path | None = None
    verify_ssl: bool = True

    @classmethod
    def from_environment(cls) -> "Awx":
        ca_file = os.environ.get("AWX_CA_FILE")
        verify_ssl = os.environ.get("AWX_VERIFY_SSL", "").lower() != "false"
        return cls(os.environ["AWX_HOST"], os.environ["AWX_TOKEN"], Path(ca_file) if ca_file else None, verify_ssl)

    @cached_property
    def prefix(self) -> str:
        return "/api/v2/" if self.request("GET", "/api/v2/ping/").ok else "/api/controller/v2/"

    @cached_property
    def is_simulator(self) -> bool:
        reply = self.request("GET", "/_simulator/faults")
        # A real AWX may answer any path with its web page.
        return reply.ok and reply.headers.get("Content-Type") == "application/json"

    def secret_data(self) -> dict[str, str]:
        """For a connection Secret. It leaves out `ca.crt`, so that a test can choose how the CA is given."""
        return {"host": self.host} | ({"token": self.token} if self.token else _SIMULATOR_ADMIN)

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
                auth=None if self.token else HTTPBasicAuth(**_SIMULATOR_ADMIN),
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
