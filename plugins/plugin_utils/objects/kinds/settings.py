"""Settings: a document that always exists, of which a resource manages some keys. The gateway has one of its own."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from ...api.objects.settings import INSTALLER_ORIGINS
from ...awx.server import GATEWAY
from ...documents import Json, quoted
from ...problems import PermanentError, invalid_spec
from ..plan import Change, Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Spec
from ..planning.identity import Identity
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


class _OneDocument(Identity):
    def on_server(self, awx_object: AwxObject) -> AwxObject:
        # Every resource of this kind claims the same object, so that has no name.
        return replace(awx_object, name="", description=f'configuration "{awx_object.resource.name}"')

    def tracked(self, awx_object: AwxObject) -> Found:
        return self.locate(awx_object, Found()) if awx_object.resource.status.get("claim") else Found()

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        return Found(tracked.row or {"id": None, "settings": awx_object.reader.settings()})


class Settings(Behaviour):
    identity = _OneDocument()

    def prepare(self, awx_object: AwxObject) -> Spec:
        if awx_object.values.get(_AT_GATEWAY.field):
            server = awx_object.reader.awx.server
            server.require(_AT_GATEWAY.endpoint, "gateway settings", instead="Put AWX's own in spec.settings.")
        return Spec(awx_object.values)

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        assert found.row
        _check_sign_in(awx_object, found.row["settings"])
        return sum((_plan_service(awx_object, service, found, found.row) for service in _SERVICES), Plan(found))

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        """Only a resource that writes can tell the installer's origins from those that people have added."""
        if not plan.basis:
            return plan
        others = [write for write in plan.writes if write.endpoint != _AT_GATEWAY.endpoint]
        return replace(plan, writes=others + plan.basis)

    def plan_removal(self, awx_object: AwxObject, found: Found, row: Json) -> Plan:
        writes = []
        for service in _SERVICES:
            if names := _ours(awx_object, service):
                defaults = _resets(awx_object, service, names, _stored(awx_object, service, row))
                writes += _saving("delete", service, defaults, {})
        return Plan(found, writes)


def _plan_service(awx_object: AwxObject, service: Service, found: Found, row: Json) -> Plan:
    """Its `basis` is set if the gateway trusts origins of unknown source: the writes that also take those out."""
    declared, former = awx_object.values.get(service.field, {}), found.before.get(service.field, {})
    managed: Json = {service.field: {name: {} for name in declared}} if service is _AT_CONTROLLER or declared else {}
    if not (declared or former):
        return Plan(managed=managed)
    stored = _stored(awx_object, service, row)
    wanted = _wanted(awx_object, service, declared, stored)
    changed = {name: value for name, value in wanted.items() if not _agrees(awx_object, service, name, value, stored)}
    changed |= _resets(awx_object, service, [name for name in former if name not in declared], stored)
    plan = Plan(writes=_saving("save", service, changed, stored), managed=managed)
    if service is not _AT_GATEWAY or not isinstance(wanted.get(_ORIGINS), list):
        return plan
    # The gateway adds the installer's origins. Only what is left after a write tells them from other people's.
    others = sorted(origin for origin in stored[_ORIGINS] if origin not in wanted[_ORIGINS])
    if awx_object.digests.was_sent((service.field, _ORIGINS)):
        return replace(plan, findings={INSTALLER_ORIGINS.name: others})
    if set(others) <= set(awx_object.resource.status.get(INSTALLER_ORIGINS.name) or ()):
        return plan
    return replace(plan, basis=_saving("save", service, changed | {_ORIGINS: wanted[_ORIGINS]}, stored))


def _ours(awx_object: AwxObject, service: Service) -> list[str]:
    managed, values = (awx_object.resource.status.get("managed") or {}).get(service.field, {}), awx_object.values
    return [*managed, *values.get(service.field, {}), *values.get(f"{service.field}_from", {})]


def _stored(awx_object: AwxObject, service: Service, row: Json) -> Json:
    if service is _AT_CONTROLLER:
        return dict(row["settings"])
    awx = awx_object.reader.awx
    return awx.get(f"{service.endpoint}/all/") if awx.server.serves(service.endpoint) else {}


def _check_sign_in(awx_object: AwxObject, stored: Json) -> None:
    """A controller behind a gateway may still store these, but nobody signs in there."""
    names = sorted(name for name in awx_object.values.get("settings", {}) if name.startswith(_SIGN_IN_PREFIXES))
    if not names:
        return
    server = awx_object.reader.awx.server
    elsewhere = server.home_of("users")
    if elsewhere or not any(name.startswith("AUTH_LDAP_") for name in stored):
        advice = "Declare an AnsibleAuthenticator instead" + ("." if elsewhere else ", which needs a gateway.")
        raise server.lacks(f"use for the sign-in settings in spec.settings, such as {names[0]}", instead=advice)


def _wanted(awx_object: AwxObject, service: Service, declared: Json, stored: Json) -> Json:
    if unknown := sorted(declared.keys() - stored.keys()):
        server = awx_object.reader.awx.server
        other = next(each for each in _SERVICES if each is not service)
        raise invalid_spec(
            f"{service.name} has no setting {quoted(unknown)}. "
            f"{server.address(f'{service.endpoint}/all/')} shows the names."
            + (f" Some settings belong in spec.{other.field}." if server.serves(other.endpoint) else "")
        )
    return {name: _as_stored(awx_object, service, name, value, stored[name]) for name, value in declared.items()}


def _agrees(awx_object: AwxObject, service: Service, name: str, value: Any, settings: Json) -> bool:
    stored = settings[name]
    # First, because it also notes a value that comes from a Secret.
    is_same = awx_object.digests.agrees((service.field, name), _comparable(value), _comparable(stored))
    if (service, name) == (_AT_GATEWAY, _ORIGINS) and isinstance(value, list):
        return all(origin in stored for origin in value)
    return is_same or (stored != ENCRYPTED and is_stored_as(name, value, stored))


def _resets(awx_object: AwxObject, service: Service, names: list[str], stored: Json) -> Json:
    names = [name for name in names if name in stored and name not in _NEVER_RESET]
    if not names:
        return {}
    described = awx_object.reader.awx.write("OPTIONS", f"{service.endpoint}/all/", None).get("actions", {})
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


def _as_stored(awx_object: AwxObject, service: Service, name: str, value: Any, stored: Any) -> Any:
    """A Secret holds only text."""
    if (service.field, name) not in awx_object.secrets.taken or stored is None or isinstance(stored, str):
        return value
    try:
        parsed = json.loads(value)
    except ValueError:
        raise invalid_spec(f"The setting {name} is not text, so its Secret must hold it as JSON.") from None
    awx_object.reader.awx.redactor.add(parsed)
    return parsed


def _saving(step: str, service: Service, settings: Json, stored: Json) -> list[Write]:
    changes = [Change((service.field, name), stored.get(name), value) for name, value in settings.items()]
    write = Write(step, service.method, service.endpoint, None, "all", settings, changes, origin=(service.field,))
    write.current = {}
    return [write] if settings else []


def _comparable(value: Any) -> Any:
    return (value.strip() or None) if isinstance(value, str) else value


BEHAVIOUR = Settings()
