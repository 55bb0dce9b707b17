"""What the cluster must hold before a runner is worth starting."""

from collections.abc import Iterator
from functools import cache, partial

from ..awx.address_guard import AddressGuard
from ..awx.connection import Connection, read_connection
from ..awx.naming import bare_name
from ..documents import Json
from ..kube.client import Kube
from ..kube.sources import Source, fetch_source
from ..objects.reading.declared import is_declared, unready_declaration
from ..problems import TransientError
from ..redaction import Redactor
from .artifact_objects import own_object
from .awaited_syncs import await_syncs
from .due_objects import due_declarations
from .inputs import passwords_of, variables_of
from .relaunch import check_relaunch
from .run import Run
from .runner_job import pod_plan

_REFERENCES = {
    "job_template_name": "job_templates",
    "workflow_template_name": "workflow_job_templates",
    "inventory": "inventories",
    "credential": "credentials",
    "credentials": "credentials",
    "execution_environment": "execution_environments",
    "instance_groups": "instance_groups",
}


def check_prerequisites(kube: Kube, run: Run) -> None:
    """Raises PermanentError for what only an edit can cure, and TransientError for what may yet arrive."""
    spec, _, _ = pod_plan(run)
    if run.artifacts_target:
        own_object(kube, run, run.artifacts_target)
    read = partial(_fetch, kube, run.namespace)
    connection = connection_of(kube, run)
    _check_addresses(connection)
    variables_of(spec, read, Redactor())
    passwords_of(spec, read, Redactor())
    check_relaunch(kube, run)
    for endpoint, name in _references(spec):
        unready = unready_declaration(kube, run.namespace, endpoint, name)
        if declaration := unready or due_declarations(kube, run.namespace, endpoint, bare_name(name)).get(
            bare_name(name)
        ):
            raise TransientError("DependencyNotReady", f"Waiting for {declaration} in this namespace to be Ready.")
    await_syncs(kube, run.namespace, spec, connection)


def needs_a_declared_object(kube: Kube, run: Run) -> bool:
    return any(is_declared(kube, run.namespace, endpoint, name) for endpoint, name in _references(run.read_spec()))


def connection_of(kube: Kube, run: Run) -> Connection:
    return read_connection(_fetch(kube, run.namespace, "Secret", run.secret_name))


@cache
def _check_addresses(connection: Connection) -> None:
    """Once for all the runs in a sweep, because a name that does not resolve can take seconds each time."""
    AddressGuard.from_environment().check(connection)


def _fetch(kube: Kube, namespace: str, kind: str, name: str) -> Source:
    return fetch_source(kube, kind, namespace, name)


def _references(spec: Json) -> Iterator[tuple[str, str]]:
    for field, endpoint in _REFERENCES.items():
        value = spec.get(field) or []
        yield from ((endpoint, name) for name in ([value] if isinstance(value, str) else value))
