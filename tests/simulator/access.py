"""Who is calling, and which roles they hold."""

import base64
import re
import secrets
from collections.abc import Collection
from datetime import timedelta

from .kinds import ORGANIZATION_ADMIN_ROLES, RUNS
from .protocol import ENCRYPTED, Refusal, Request, forbidden, invalid
from .registry import COMPUTED, Change, after_save, checks
from .role_store import assignments_of
from .role_tables import OLD_ROLES, VERB_OF_ROLE, permission
from .store import Record, Store

_READ_BY_MEMBERS = ("labels", "execution_environments", "teams", "applications")


def authenticate(store: Store, request: Request) -> Record:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        for token in store.all("tokens"):
            if token["token"] == secret and not (token["expires"] and token["expires"] <= store.now):
                user: Record = token["user"]
                request.username = user["username"]
                request.may_write = "write" in token["scope"]
                if request.method not in ("GET", "OPTIONS") and not request.may_write:
                    raise forbidden()
                return user
    if scheme.lower() == "basic" and _takes_passwords(store):
        for user in store.all("users"):
            if base64.b64encode(f"{user['username']}:{user['password']}".encode()).decode() == secret:
                request.username = user["username"]
                return user
    raise Refusal(
        401,
        {"detail": "Authentication credentials were not provided. To establish a login session, visit /api/login/."},
        {"WWW-Authenticate": "Bearer realm=api authorization_url=/api/o/authorize/"},
    )


def _takes_passwords(store: Store) -> bool:
    return all(store.settings.get(name, True) for name in ("AUTH_BASIC_ENABLED", "gateway_basic_auth_enabled"))


def role_of(record: Record, name: str) -> Record:
    return next(role for role in record.referrers("roles", "resource") if role["role"] == name)


def _assignments(holder: Record) -> list[tuple[Record | None, Collection[str]]]:
    """Each object that a user or a team has a role on, with the role's permissions."""
    gateway = holder.store.gateway
    if gateway and holder.store is gateway.store:
        # The gateway keeps its memberships as lists.
        roles = holder.referrers("roles", holder.endpoint)
        return [(role["resource"], OLD_ROLES[role["resource"].endpoint][role["role"]]) for role in roles]
    return [(each["target"], each["role_definition"]["permissions"]) for each in assignments_of(holder)]


def _permissions(user: Record, record: Record) -> set[str]:
    """Those on a record that were given to the user, or to a team that the user is in."""
    own, membership = _assignments(user), permission("member", "teams")
    teams = [team for team, names in own if team and team.endpoint == "teams" and membership in names]
    held = [*own, *(each for team in teams for each in _assignments(team))]
    return {name for target, names in held if target is record for name in names}


def _granted(user: Record, record: Record) -> set[str]:
    """The old API's roles on a record that the user's permissions amount to."""
    permissions = _permissions(user, record)
    return {role for role, needed in OLD_ROLES.get(record.endpoint, {}).items() if needed <= permissions}


def _is_permitted(user: Record, role: str, endpoint: str, record: Record) -> bool:
    """A custom definition may have a role's own permission without the others."""
    return endpoint in OLD_ROLES and permission(VERB_OF_ROLE.get(role, role), endpoint) in _permissions(user, record)


def holds(user: Record, role: str, record: Record) -> bool:
    if user["is_superuser"] or (role == "read" and user["is_system_auditor"]):
        return True
    if record.endpoint == "users":
        return record is user or (bool(user.referrers("roles", "users")) if role == "read" else _manages(user, record))
    # Having launched a job gives no right to read it, so a workflow's jobs can be hidden from whoever started it.
    if record.kind.family == RUNS and role == "cancel" and record["created_by"] is user:
        return True
    if _granted(user, record) & {role, "admin"} or _is_permitted(user, role, record.endpoint, record):
        return True
    owner = record[record.kind.owner]
    if owner is None:
        return role == "read" and record.endpoint in ("credential_types", "execution_environments")
    if owner.endpoint != "organizations":
        return holds(user, role, owner)
    return organization_grants(user, role, record.endpoint, owner)


def _manages(user: Record, other: Record) -> bool:
    """An organization's admin manages an ordinary user who belongs to no organization but theirs."""
    memberships = (role for role in other.referrers("roles", "users") if role["role"] in ("member", "admin"))
    homes = [role["resource"] for role in memberships if role["resource"].endpoint == "organizations"]
    is_ordinary = not (other["is_superuser"] or other["is_system_auditor"])
    return is_ordinary and bool(homes) and all("admin" in _granted(user, home) for home in homes)


def organization_grants(user: Record, role: str, endpoint: str, organization: Record) -> bool:
    """Whether a role on the organization gives this role on its objects of one kind."""
    granted = _granted(user, organization)
    enough = {"admin", ORGANIZATION_ADMIN_ROLES.get(endpoint, "admin")}
    if role in ("execute", "approval"):
        enough.add(role)
    if role == "read":
        enough.add("auditor")
        if endpoint.endswith("job_templates"):
            enough.add("execute")
    by_membership = endpoint == "labels" or (role == "read" and endpoint in _READ_BY_MEMBERS)
    return bool(granted if by_membership else granted & enough) or _is_permitted(user, role, endpoint, organization)


def require(user: Record, role: str, record: Record) -> None:
    if not holds(user, role, record):
        raise forbidden()


@checks("users")
def _check_user(change: Change) -> None:
    if change.touches("is_superuser", "is_system_auditor") and not change.call.user["is_superuser"]:
        raise forbidden()
    if change.record is change.call.user and change.touches("username") and not change["is_superuser"]:
        raise forbidden("Cannot change username.")
    if not re.fullmatch(r"[\w.@+-]+", change["username"]):
        rule = "This value may contain only letters, numbers, and @/./+/-/_ characters."
        raise invalid("username", f"Enter a valid username. {rule}")
    if change["email"] and "@" not in change["email"]:
        raise invalid("email", "Enter a valid email address.")
    if change["email"]:
        mailbox, _, domain = change["email"].rpartition("@")
        change.values["email"] = f"{mailbox}@{domain.lower()}"
    if change["password"] in ("", ENCRYPTED):
        if not (change.record or change["password"]):
            raise invalid("password", "Password required for new User.")
        # A new user gets a password that nobody can log in with.
        change.values["password"] = change.previous["password"] if change.record else secrets.token_hex(20)


@after_save("tokens")
def _issue_token(token: Record, change: Change) -> None:
    if not change.record:
        # The gateway has no such setting, and its tokens last a year.
        seconds = token.store.settings.get("OAUTH2_PROVIDER", {}).get("ACCESS_TOKEN_EXPIRE_SECONDS", 365 * 24 * 3600)
        expires = token.store.now + timedelta(seconds=seconds)
        token.update(user=change.call.user, token=secrets.token_hex(15), expires=expires)


COMPUTED["users"]["password"] = lambda user: ENCRYPTED
COMPUTED["tokens"]["token"] = lambda token: "*" * 12
