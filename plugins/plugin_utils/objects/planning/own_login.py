"""Refusing a write after which Belfry could no longer log in, or could not undo what it did."""

import re
from collections.abc import Iterable
from functools import cache

from ...api.shapes import read_switch
from ...awx.client import Awx
from ...awx.server import GATEWAY
from ...documents import Json
from ...problems import PermanentError
from ..plan import Write, path_of
from ..secrets.digests import ENCRYPTED
from ..secrets.references import SecretValue, with_secrets

_PATH = re.compile(rf"(?P<service>{GATEWAY})?(?P<endpoint>\w+)/(?P<record>[^/]+)/(?:(?P<relation>\w+)/)?")
# By a user's `external_account`: the settings that decide whether its password is taken, and whether it is a superuser.
_DIRECTORY_SETTINGS = {
    "ldap": re.compile(
        r"AUTH_LDAP(_\d)?_(SERVER_URI|BIND_DN|START_TLS|CONNECTION_OPTIONS|GROUP_\w+|\w+_GROUP|USER_(SEARCH|DN_TEMPLATE))"
    ),
    "enterprise": re.compile(r"RADIUS_(SERVER|PORT)|TACACSPLUS_(HOST|PORT|AUTH_PROTOCOL)"),
}
_WITH_TOKEN = "Connect with a token."
_AS_ANOTHER = "Use the connection of another user."


def check_writes(awx: Awx, writes: Iterable[Write], secrets: Iterable[SecretValue]) -> None:
    texts = {(each.secret, each.key): each.text for each in secrets}
    login = OwnLogin(awx)
    for write in writes:
        login.check(write.method, path_of(write, write.record), with_secrets(write, lambda *source: texts[source]))


class OwnLogin:
    """It asks AWX who is logged in only for a request that could matter."""

    def __init__(self, awx: Awx) -> None:
        self._awx = awx
        self._me = cache(lambda service: awx.get(f"{service}me/")["results"][0])
        self._has_password = not awx.connection.token

    def check(self, method: str, path: str, body: Json | None) -> None:
        if not (target := _PATH.fullmatch(path)):
            return
        service, endpoint, record, relation = target.groups("")
        body = body or {}
        if endpoint == "settings":
            (self._check_gateway_settings if service else self._check_settings)(body)
        elif not record.isdecimal():
            return
        elif endpoint == "users" and not relation:
            self._check_user(service, int(record), None if method == "DELETE" else body)
        elif endpoint == "users" and relation == "roles" and "disassociate" in body:
            self._check_role(int(record), body["id"])
        elif endpoint == "roles" and relation == "users" and "disassociate" in body:
            self._check_role(body["id"], int(record))
        elif method == "DELETE" and endpoint == "role_user_assignments":
            self._check_assignment(service, int(record))
        elif method == "DELETE" and endpoint == "applications" and not self._has_password:
            self._check_application(service, int(record))

    def _check_settings(self, settings: Json) -> None:
        # Behind a gateway, the controller checks no logins.
        if self._awx.server.home_of("users"):
            return
        self._check_basic_auth(settings, "AUTH_BASIC_ENABLED")
        if read_switch(str(settings.get("DISABLE_LOCAL_AUTH", False))) is not False:
            me = self._me("")
            if not (me.get("ldap_dn") or me.get("external_account")):
                raise _refusal(
                    "set DISABLE_LOCAL_AUTH",
                    f'AWX would then revoke the password and the tokens of the connection\'s user, "{me["username"]}"',
                    "Use the token of a user who signs in another way.",
                )
        for account, pattern in _DIRECTORY_SETTINGS.items() if self._has_password else ():
            names = sorted(filter(pattern.fullmatch, settings))
            if names and self._me("").get("external_account") == account:
                raise _refusal(f"change {names[0]}", "the connection's password is checked that way", _WITH_TOKEN)

    def _check_gateway_settings(self, settings: Json) -> None:
        self._check_basic_auth(settings, "gateway_basic_auth_enabled")
        why = "the controller would then accept no login from the gateway"
        if "gateway_token_name" in settings:
            raise _refusal("change gateway_token_name", why, "Change it with the installer.")
        if re.fullmatch(r"-\d+|0", str(settings.get("gateway_access_token_expiration"))):
            raise _refusal("set gateway_access_token_expiration below 1", why, "Give it in seconds.")

    def _check_basic_auth(self, settings: Json, name: str) -> None:
        if self._has_password and not read_switch(str(settings.get(name, True))):
            raise _refusal(f"turn {name} off", "it logs in with a password", _WITH_TOKEN)

    def _check_user(self, service: str, number: int, body: Json | None) -> None:
        """Without a `body`, the user is deleted."""
        risky = {"is_superuser", *(("username", "password") if self._has_password else ())}
        if (body is not None and risky.isdisjoint(body)) or (me := self._me(service))["id"] != number:
            return
        who, why = f'user "{me["username"]}"', "that is the connection's own user"
        if body is None:
            raise _refusal(f"delete {who}", why, _AS_ANOTHER)
        if me["is_superuser"] and not body.get("is_superuser", True):
            raise _refusal(f"take is_superuser from {who}", why, _AS_ANOTHER)
        if self._has_password and body.get("username", me["username"]) != me["username"]:
            raise _refusal(f"rename {who}", "it logs in by that name", _WITH_TOKEN)
        if self._has_password and body.get("password") not in (None, "", ENCRYPTED, self._awx.connection.password):
            raise _refusal(f"give {who} another password", "it logs in with the present one", _WITH_TOKEN)

    def _check_role(self, user: int, number: int) -> None:
        me = self._me("")
        if me["id"] == user and not me["is_superuser"]:
            for role in self._awx.list(f"users/{user}/roles/", {"id": number}):
                place = role["summary_fields"]
                if (role["name"], place.get("resource_type")) == ("Admin", "organization"):
                    raise self._demotion(me, place["resource_name"])

    def _check_assignment(self, service: str, number: int) -> None:
        me = self._me(service)
        own = {"id": number, "user": me["id"]}
        for assignment in () if me["is_superuser"] else self._awx.list(f"{service}role_user_assignments/", own):
            summary = assignment["summary_fields"]
            if summary["role_definition"]["name"].endswith("Organization Admin"):
                raise self._demotion(me, summary["content_object"]["name"])

    def _demotion(self, me: Json, organization: str) -> PermanentError:
        return _refusal(
            f'take the admin role of organization "{organization}" from user "{me["username"]}"',
            "that is the connection's own user",
            _AS_ANOTHER,
        )

    def _check_application(self, service: str, number: int) -> None:
        """Its tokens go with it, and AWX does not say which token a request came with."""
        me = self._me(service)
        if any(self._awx.list(f"{service}tokens/", {"application": number, "user": me["id"]})):
            raise _refusal("delete the application", "the connection's token may belong to it", _AS_ANOTHER)


def _refusal(action: str, cause: str, advice: str) -> PermanentError:
    return PermanentError("WouldLockOut", f"Belfry will not {action}, because {cause}. {advice}")
