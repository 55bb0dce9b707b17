"""Which login reads AWX for each connection Secret."""

import argparse
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from belfry.awx.connection import Connection, read_connection
from belfry.documents import quoted
from belfry.kube.sources import Source
from belfry.problems import PermanentError, Problem

from ..login import login_source
from .live import ReadOnlyAwx
from .report import Message
from .sources import Sources, StandIn


class Logins:
    """The environment's login serves for every connection Secret, unless the files have one for another AWX."""

    def __init__(self, options: argparse.Namespace, sources: Sources) -> None:
        self._options = options
        self._sources = sources
        self._chosen: dict[tuple[str, str, bool], tuple[Source, Connection]] = {}
        self._clients: dict[Connection, ReadOnlyAwx | Problem] = {}
        self._stood_in_for: set[str] = set()
        self._limited: list[Message] = []

    def secret(self, namespace: str, name: str, *, before: bool) -> Source:
        return self._choice(namespace, name, before)[0]

    def client(self, namespace: str, name: str, *, before: bool) -> ReadOnlyAwx:
        secret, connection = self._choice(namespace, name, before)
        if connection not in self._clients:
            try:
                self._clients[connection] = self._log_in(connection, is_borrowed=secret is self._environment)
            except Problem as problem:
                self._clients[connection] = problem
        client = self._clients[connection]
        if isinstance(client, Problem):
            raise client
        return client

    def unknowns(self) -> Iterable[Message]:
        yield from self._limited
        if len(self._stood_in_for) > 1:
            text = (
                f"The connection Secrets {quoted(sorted(self._stood_in_for))} are not in the input, and are all taken "
                "to lead to AWX_HOST. If one leads elsewhere, add a file with a Secret of that name."
            )
            yield Message(None, "SeveralConnections", text)

    @cached_property
    def _environment(self) -> Source | None:
        try:
            return login_source(self._options)
        except PermanentError:
            return None

    def _choice(self, namespace: str, name: str, before: bool) -> tuple[Source, Connection]:
        if (namespace, name, before) not in self._chosen:
            secret = self._choose(namespace, name, before)
            connection = read_connection(secret)
            trusted = Path(self._options.ca_file).read_text(errors="replace") if self._options.ca_file else ""
            verify_ssl = connection.verify_ssl and not self._options.insecure
            connection = replace(connection, extra_cas=connection.extra_cas + trusted, verify_ssl=verify_ssl)
            self._chosen[namespace, name, before] = secret, connection
        return self._chosen[namespace, name, before]

    def _choose(self, namespace: str, name: str, before: bool) -> Source:
        key, environment = ("Secret", namespace, name), self._environment
        own = self._sources.in_files(key, before=before)
        if environment and not own:
            self._stood_in_for.add(name)
            return environment
        if environment and own and _host(own) == _host(environment):
            return environment
        own = own or self._sources[key].after
        if isinstance(own, StandIn):
            raise PermanentError(
                "NoLogin",
                f'The connection Secret "{name}" is not in the input. '
                "Set AWX_HOST, and either AWX_TOKEN or AWX_USERNAME and AWX_PASSWORD.",
            )
        return own

    def _log_in(self, connection: Connection, *, is_borrowed: bool) -> ReadOnlyAwx:
        awx = ReadOnlyAwx(connection, is_borrowed=is_borrowed)
        user = awx.get("me/")["results"][0]
        if is_borrowed and not (user["is_superuser"] or user.get("is_system_auditor")):
            text = (
                f'User "{user["username"]}" sees only part of AWX, and an object that is hidden from it shows as new '
                "or as missing. A system auditor sees all."
            )
            self._limited.append(Message(None, "LimitedLogin", text))
        return awx


def _host(secret: Source) -> str:
    """A Secret in Git may have the address alone, or a placeholder for the token."""
    return read_connection(Source(secret.kind, secret.name, secret.data | {"token": b"unused"})).host
