"""A test's view of a simulated platform, so that tests written for AWX can run behind a gateway too."""

import re
from collections.abc import Mapping
from typing import Any

from .awx import GATEWAY, Awx

_SHARED = re.compile(r"(?:/api/controller/v2/)?(organizations|teams|users)/(?:(\d+)/)?")


class Platform(Awx):
    """It takes the controller's paths and ids, and makes what is shared at the gateway."""

    def post(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        if path == "tokens/":
            return super().post(f"{GATEWAY}tokens/", body)
        if membership := self._membership(path, body or {}):
            endpoint, number, relation, user = membership
            members = {"instances": [self.original("users", user)["id"]]}
            return super().post(f"{self.original(endpoint, number)['url']}{relation}/associate/", members)
        shared = _SHARED.fullmatch(path)
        if not shared:
            return super().post(path, body)
        fields = dict(body or {})
        if "organization" in fields:
            fields["organization"] = self.original("organizations", fields["organization"])["id"]
        return self._twin(f"{shared[1]}/", super().post(f"{GATEWAY}{shared[1]}/", fields))

    def delete(self, path: str) -> None:
        shared = _SHARED.fullmatch(path)
        super().delete(self.original(shared[1], int(shared[2]))["url"] if shared else path)

    def original(self, endpoint: str, number: int) -> dict[str, Any]:
        """The gateway's record for this id of the controller."""
        return self._twin(f"{GATEWAY}{endpoint}/", self.get(f"{endpoint}/{number}/"))

    def _membership(self, path: str, body: Mapping[str, Any]) -> tuple[str, int, str, int] | None:
        """If the request adds a member or an admin: to which record, to which of its lists, and whom."""
        if "disassociate" in body:
            return None
        if listed := re.search(r"(organizations|teams)/(\d+)/(users|admins)/$", path):
            return None if path.startswith(GATEWAY) else (listed[1], int(listed[2]), listed[3], body["id"])
        if granted := re.search(r"users/(\d+)/roles/$", path):
            role = self.get(f"roles/{body['id']}/")
            about, relation = role["summary_fields"], {"Member": "users", "Admin": "admins"}.get(role["name"])
            if relation and about.get("resource_type") in ("organization", "team"):
                return f"{about['resource_type']}s", about["resource_id"], relation, int(granted[1])
        return None

    def _twin(self, path: str, row: dict[str, Any]) -> dict[str, Any]:
        [twin] = self.items(path, resource__ansible_id=row["summary_fields"]["resource"]["ansible_id"])
        return twin
