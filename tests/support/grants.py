"""Granting roles as a person would, in either of AWX's two ways, and seeing who holds what."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import requests

from tests.support.awx import GATEWAY, Awx

PASSWORD = "Passw0rd-inline"
_SHARED = ("organizations", "teams", "users")
_SHARED_ROLES = ("Organization Admin", "Organization Member", "Team Admin", "Team Member", "Platform Auditor")


@dataclass
class Grants:
    """Holders and objects are paths at the controller, such as `users/7/`."""

    awx: Awx

    @cached_property
    def front(self) -> str:
        """Where organizations, teams and users are made."""
        return GATEWAY if "controller" in self.awx.prefix else ""

    def user(self, name: str) -> str:
        self.awx.post(f"{self.front}users/", {"username": name, "password": PASSWORD})
        return f"users/{self.awx.items('users/', username=name)[0]['id']}/"

    def team(self, name: str, organization: str = "Default") -> str:
        home = self.awx.named(f"{self.front}organizations/", organization)
        self.awx.post(f"{self.front}teams/", {"name": name, "organization": home["id"]})
        return f"teams/{self.awx.named('teams/', name)['id']}/"

    def list_role(self, holder: str, role: str, target: str, **body: bool) -> None:
        """Through the old API."""
        roles = self.awx.get(target)["summary_fields"]["object_roles"]
        self.awx.post(f"{holder}roles/", {"id": roles[f"{role}_role"]["id"], **body})

    def assign(self, holder: str, definition: str, target: str | None) -> str:
        """Through the role API, at the gateway if that has the definition. Returns the assignment's path."""
        service = self.front if self.awx.items(f"{self.front}role_definitions/", name=definition) else ""
        body = {
            _field(holder): self._id(holder, service),
            "role_definition": self.awx.named(f"{service}role_definitions/", definition)["id"],
        }
        body |= {"object_id": self._id(target, service)} if target else {}
        return str(self.awx.post(f"{service}role_{_field(holder)}_assignments/", body)["url"])

    def assignments(self, holder: str) -> list[dict[str, Any]]:
        """Those that are in force: the gateway's of the roles that it keeps, and the controller's of the others."""
        return [
            row
            for service in dict.fromkeys([self.front, ""])
            for row in self.awx.items(
                f"{service}role_{_field(holder)}_assignments/", **{_field(holder): self._id(holder, service)}
            )
            if not self.front or (_definition(row) in _SHARED_ROLES) == bool(service)
        ]

    def held(self, holder: str) -> list[str]:
        """The names of the definitions."""
        return sorted(map(_definition, self.assignments(holder)))

    def status_for(self, username: str, method: str, path: str, body: object = None) -> int:
        """How AWX answers that user."""
        with requests.Session() as session:
            session.trust_env = False
            address = self.awx.host + self.awx.prefix + path
            return session.request(method, address, json=body, auth=(username, PASSWORD), timeout=60).status_code

    def _id(self, path: str, service: str) -> int:
        endpoint, number, _ = path.split("/")
        if not service or endpoint not in _SHARED:
            return int(number)
        identifier = self.awx.get(path)["summary_fields"]["resource"]["ansible_id"]
        return int(self.awx.items(f"{service}{endpoint}/", resource__ansible_id=identifier)[0]["id"])


def _field(holder: str) -> str:
    return holder.partition("s/")[0]


def _definition(assignment: dict[str, Any]) -> str:
    return str(assignment["summary_fields"]["role_definition"]["name"])
