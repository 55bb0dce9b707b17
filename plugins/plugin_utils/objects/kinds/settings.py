"""Settings: a document that always exists, of which a resource manages some keys. The gateway has one of its own."""

import json
from typing import Any, NamedTuple

from ...api.objects.settings import INSTALLER_ORIGINS
from ...awx.server import GATEWAY
from ...documents import Json, quoted
from ...problems import PermanentError, invalid_spec
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..secrets.digests import ENCRYPTED
from .setting_forms import is_stored_as


class Service(NamedTuple):
    """`field` is where the spec has this service's settings."""

    field: str
    name: str
    endpoint: str
    method: str


# The gateway has no PATCH, but its PUT leaves the keys that are not sent as they are.
_AT_GATEWAY = Service("gateway_settings", "The platform gateway", f"{GATEWAY}settings", "PUT")
_AT_CONTROLLER = Service("settings", "AWX", "settings", "PATCH")
_SERVICES = (_AT_CONTROLLER, _AT_GATEWAY)
_SIGN_IN_PREFIXES = ("AUTH_LDAP_", "SOCIAL_AUTH_", "SAML_", "RADIUS_", "TACACSPLUS_")
# The installer sets these, and the platform does not work with their defaults.
_NEVER_RESET = ("gateway_proxy_url", "jwt_private_key")
_ORIGINS = "CSRF_TRUSTED_ORIGINS"


class Settings(AwxObject):
    def __str__(self) -> str:
        return f'configuration "{self.resource.name}"'

    def tracked_row(self) -> Json | None:
        return self.locate(None) if self.resource.status.get("claim") else None

    def locate(self, tracked: Json | None) -> Json | None:
        self.name = ""  # Every resource of this kind claims the same object.
        return tracked or {"id": None, "settings": self.reader.settings()}

    def prepare(self) -> None:
        super().prepare()
        if self.values.get(_AT_GATEWAY.field) and not self.reader.awx.server.has_gateway:
            raise self.reader.awx.server.lacks("gateway settings", instead="Put AWX's own in spec.settings.")

    def plan(self, row: Json | None, before: Json) -> Plan:
        assert row
        self._check_sign_in(row["settings"])
        plan = Plan(row, before)
        for service in _SERVICES:
            declared, former = self.values.get(service.field, {}), before.get(service.field, {})
            if service is _AT_CONTROLLER or declared:
                plan.managed[service.field] = {name: {} for name in declared}
            if declared or former:
                stored = self._stored(service, row)
                changed = self._differing(service, declared, stored)
                changed |= self._resets(service, [name for name in former if name not in declared], stored)
                plan.writes += _saving("save", service, changed, stored)
        return plan

    def removals(self, row: Json) -> list[Write]:
        writes = []
        for service in _SERVICES:
            if names := self._ours(service):
                writes += _saving("delete", service, self._resets(service, names, self._stored(service, row)), {})
        return writes

    def _ours(self, service: Service) -> list[str]:
        managed = (self.resource.status.get("managed") or {}).get(service.field, {})
        return [*managed, *self.values.get(service.field, {}), *self.values.get(f"{service.field}_from", {})]

    def _stored(self, service: Service, row: Json) -> Json:
        if service is _AT_CONTROLLER:
            return dict(row["settings"])
        return self.reader.awx.get(f"{service.endpoint}/all/") if self.reader.awx.server.has_gateway else {}

    def _check_sign_in(self, stored: Json) -> None:
        """A controller behind a gateway may still store these, but nobody signs in there."""
        server = self.reader.awx.server
        names = sorted(name for name in self.values.get("settings", {}) if name.startswith(_SIGN_IN_PREFIXES))
        if not names or (not server.has_gateway and any(name.startswith("AUTH_LDAP_") for name in stored)):
            return
        advice = "Declare an AnsibleAuthenticator instead" + ("." if server.has_gateway else ", which needs a gateway.")
        raise server.lacks(f"use for the sign-in settings in spec.settings, such as {names[0]}", instead=advice)

    def _differing(self, service: Service, declared: Json, stored: Json) -> Json:
        if unknown := sorted(declared.keys() - stored.keys()):
            server = self.reader.awx.server
            other = next(each for each in _SERVICES if each is not service)
            raise invalid_spec(
                f"{service.name} has no setting {quoted(unknown)}. "
                f"{server.address(f'{service.endpoint}/all/')} shows the names."
                + (f" Some settings belong in spec.{other.field}." if server.has_gateway else "")
            )
        wanted = {name: self._as_stored(service, name, value, stored[name]) for name, value in declared.items()}
        return {name: value for name, value in wanted.items() if not self._agrees(service, name, value, stored[name])}

    def _agrees(self, service: Service, name: str, value: Any, stored: Any) -> bool:
        # First, because it also notes a value that comes from a Secret.
        is_same = self.digests.agrees((service.field, name), _comparable(value), _comparable(stored))
        if (service, name) == (_AT_GATEWAY, _ORIGINS) and isinstance(value, list):
            return self._has_origins(value, stored)
        return is_same or (stored != ENCRYPTED and is_stored_as(name, value, stored))

    def _has_origins(self, declared: list[Any], stored: list[str]) -> bool:
        """The gateway adds the installer's origins. Only what is left after a write tells them from other people's."""
        others = sorted(origin for origin in stored if origin not in declared)
        if self.digests.was_sent((_AT_GATEWAY.field, _ORIGINS)):
            self.findings[INSTALLER_ORIGINS.name] = others
        elif self.may_write and not set(others) <= set(self.resource.status.get(INSTALLER_ORIGINS.name) or ()):
            return False
        return all(origin in stored for origin in declared)

    def _resets(self, service: Service, names: list[str], stored: Json) -> Json:
        names = [name for name in names if name in stored and name not in _NEVER_RESET]
        if not names:
            return {}
        described = self.reader.awx.write("OPTIONS", f"{service.endpoint}/all/", None).get("actions", {})
        if "PUT" not in described:
            raise PermanentError("Forbidden", "Only a superuser may change AWX's settings. Use such a user's token.")
        options = {name: described["PUT"][name] for name in names if name in described["PUT"]}
        # AWX leaves out a default that is null. Where the gateway names none, there is nothing to go back to.
        defaults = {
            name: option.get("default")
            for name, option in options.items()
            if "default" in option or service is _AT_CONTROLLER
        }
        return {name: value for name, value in defaults.items() if _comparable(value) != _comparable(stored[name])}

    def _as_stored(self, service: Service, name: str, value: Any, stored: Any) -> Any:
        """A Secret holds only text."""
        if (service.field, name) not in self.secret_values or stored is None or isinstance(stored, str):
            return value
        try:
            parsed = json.loads(value)
        except ValueError:
            raise invalid_spec(f"The setting {name} is not text, so its Secret must hold it as JSON.") from None
        self.reader.awx.redactor.add(parsed)
        return parsed


def _saving(step: str, service: Service, settings: Json, stored: Json) -> list[Write]:
    changes = [Change((service.field, name), stored.get(name), value) for name, value in settings.items()]
    write = Write(step, service.method, service.endpoint, None, "all", settings, changes, origin=(service.field,))
    write.current = {}
    return [write] if settings else []


def _comparable(value: Any) -> Any:
    return (value.strip() or None) if isinstance(value, str) else value


AWX_OBJECT = Settings
