"""The organization in which the tests run, and its admin.

The tests and the operator get only that user's login, so the server itself keeps them from everything else.
"""

import re
import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from tests.rig.shell import RigError, wait_for
from tests.support.awx import GATEWAY, Awx

PREFIX = "belfry-conformance-"
DESCRIPTION = "Made by Belfry's conformance check, which removes it again."
# A gateway may take this long to pass a new organization on to its controller.
SYNC_SECONDS = 900
POLL_SECONDS = 1
REMOVAL_SECONDS = 600
_UNFINISHED = ("new", "pending", "waiting", "running")
# AWX would keep most of these when their organization goes. Each may use those after it.
_CONTENTS = (
    *("workflow_job_templates", "job_templates", "inventories", "projects", "notification_templates"),
    *("execution_environments", "credentials", "teams"),
)

Row = dict[str, Any]


def new_name() -> str:
    return PREFIX + secrets.token_hex(4)


def check_login(admin: Awx) -> None:
    reply = admin.request("GET", "me/")
    if reply.status_code == 401:
        raise RigError(f"{admin.host} refuses the login. Check AWX_TOKEN, or AWX_USERNAME and AWX_PASSWORD.")
    if not reply.ok or "json" not in reply.headers.get("Content-Type", ""):
        raise RigError(f"{admin.host} does not answer as AWX does (HTTP {reply.status_code}). Check AWX_HOST.")
    if not (me := reply.json()["results"][0])["is_superuser"]:
        raise RigError(f'Only a superuser can make an organization, and "{me["username"]}" is not one.')


def create(admin: Awx, name: str) -> Awx:
    """Gives the login of the organization's admin, who has the same name."""
    service, password = GATEWAY if admin.has_gateway else "", f"{secrets.token_urlsafe(24)}-Aa1"
    organization = admin.post(f"{service}organizations/", {"name": name, "description": DESCRIPTION})
    user = admin.post(f"{service}users/", {"username": name, "password": password})
    admins = f"{service}organizations/{organization['id']}/admins/"
    if service:
        admin.post(f"{admins}associate/", {"instances": [user["id"]]})
    else:
        admin.post(admins, {"id": user["id"]})

    login = replace(admin, token="", username=name, password=password, organization=name)
    if login.request("GET", f"{service}me/").status_code == 401:
        raise RigError(f"{admin.host} takes no passwords at its API, so the check cannot log in as its own user.")
    if admin.tokens:
        login = replace(login, token=login.post(admin.tokens, {"scope": "write"})["token"])
    wait_for(
        lambda: login.items("organizations/", name=name), "the controller to get the organization", SYNC_SECONDS, 2
    )
    return login


def remove(admin: Awx, name: str) -> None:
    """Goes by name, so it also finds what an interrupted request has made."""
    if not re.fullmatch(f"{PREFIX}[0-9a-f]{{8}}", name):
        raise RigError(f'"{name}" is not the name of an organization that the check makes, so nothing was removed.')
    for organization in _named(admin, "organizations/", "name", name):
        wait_for(partial(_empty, admin, organization), f"{name} to be empty", REMOVAL_SECONDS, POLL_SECONDS)
    service = GATEWAY if admin.has_gateway else ""
    for endpoint, key in (("organizations/", "name"), ("users/", "username")):
        for row in _named(admin, service + endpoint, key, name):
            admin.delete(f"{service}{endpoint}{row['id']}/")


def _named(admin: Awx, path: str, key: str, name: str) -> list[Row]:
    return [row for row in admin.items(path, **{key: name}) if row[key] == name]


def _empty(admin: Awx, organization: Row) -> bool:
    """One round. AWX refuses to delete what a job still uses, so whatever it refuses is left to the next."""
    launched = {"created_by__username": organization["name"]}
    runs = [
        row for path in ("unified_jobs/", "workflow_approvals/") for row in _own(admin, path, launched, organization)
    ]
    for run in runs:
        admin.request(*(("POST", f"{run['url']}cancel/") if run["status"] in _UNFINISHED else ("DELETE", run["url"])))
    if runs:
        return False
    is_empty = True
    for endpoint in _CONTENTS:
        # Behind a gateway, teams are the gateway's, and go with their organization.
        if not (endpoint == "teams" and admin.has_gateway):
            for row in _own(admin, f"{endpoint}/", {"organization": organization["id"]}, organization):
                admin.request("DELETE", row["url"])
                is_empty = False
    return is_empty


def _own(admin: Awx, path: str, filters: dict[str, Any], organization: Row) -> list[Row]:
    """Each row is checked too, because a superuser who trusted a filter could delete everything."""

    def is_own(row: Row) -> bool:
        summary = row["summary_fields"]
        home = (summary.get("organization") or {}).get("id") or row.get("organization")
        return bool(
            home == organization["id"] or (summary.get("created_by") or {}).get("username") == organization["name"]
        )

    return list(filter(is_own, admin.items(path, **filters)))
