"""Reaching AWX from a terminal. The login comes from the environment, because other users can see arguments."""

import argparse
from pathlib import Path

from belfry import settings
from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import read_connection
from belfry.kube.sources import Origin, Source
from belfry.problems import PermanentError

# By the key of a connection Secret: our variable, then those of awx.awx and the awx command.
_VARIABLES = {
    "host": ("AWX_HOST", "CONTROLLER_HOST", "TOWER_HOST"),
    "token": ("AWX_TOKEN", "CONTROLLER_OAUTH_TOKEN", "TOWER_OAUTH_TOKEN"),
    "username": ("AWX_USERNAME", "CONTROLLER_USERNAME", "TOWER_USERNAME"),
    "password": ("AWX_PASSWORD", "CONTROLLER_PASSWORD", "TOWER_PASSWORD"),
    "verify_ssl": ("AWX_VERIFY_SSL", "CONTROLLER_VERIFY_SSL", "TOWER_VERIFY_SSL"),
}
_SETTINGS = {key: names[0] for key, names in _VARIABLES.items()} | {"ca.crt": "--ca-file", "proxy": "HTTPS_PROXY"}


class _Environment(Origin):
    """Names the variable or the flag that stands for each key of a connection Secret."""

    def __init__(self) -> None:
        self._place = "the environment"

    @property
    def user(self) -> str:
        return "the user"

    def names(self, *keys: str) -> str:
        return " and ".join(_SETTINGS.get(key, f'"{key}"') for key in keys)

    def key(self, key: str, lead: str = "") -> str:
        return self.names(key)

    def keys(self, *keys: str) -> str:
        return self.names(*keys)


def add_login_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("AWX", "The login is AWX_TOKEN, or AWX_USERNAME and AWX_PASSWORD.")
    group.add_argument("--host", help="AWX's address (default: AWX_HOST)")
    group.add_argument("--ca-file", default=settings.text("AWX_CA_FILE"), help="PEM file with further CAs to trust")
    group.add_argument("--insecure", action="store_true", help="do not verify AWX's certificate")


def logged_in(options: argparse.Namespace) -> Awx:
    return Awx(read_connection(login_source(options)), read_attempts=3, guard=AddressGuard(enabled=False))


def awx_host(options: argparse.Namespace) -> str:
    return str(options.host or _from_environment("host"))


def _from_environment(key: str) -> str:
    return next(filter(None, map(settings.text, _VARIABLES[key])), "")


def login_source(options: argparse.Namespace) -> Source:
    """The login in the form of a connection Secret."""
    values = {key: _from_environment(key) for key in _VARIABLES}
    values |= {"host": awx_host(options)} | ({"verify_ssl": "false"} if options.insecure else {})
    if not values["host"] or not (values["token"] or (values["username"] and values["password"])):
        raise PermanentError("NoLogin", "Set AWX_HOST, and either AWX_TOKEN or AWX_USERNAME and AWX_PASSWORD.")
    data = {key: value.encode() for key, value in values.items()}
    data["ca.crt"] = Path(options.ca_file).read_bytes() if options.ca_file else b""
    login = Source("Secret", "(environment)", data)
    login.origin = _Environment()
    return login
