"""What would keep a trigger's next run from launching, as far as that can be seen without making the run."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from ..awx.client import Awx
from ..awx.connection import Connection, read_connection
from ..awx.lookup import NotInAwx, find_named
from ..awx.naming import organization_of
from ..documents import Json
from ..kube.client import Kube
from ..objects.reading.context import as_problem
from ..objects.reading.outages import OUTAGE_SECONDS, PING_SECONDS, WaryAwx, unless_recently_silent
from ..objects.reporting.wakeups import note_awaited
from ..problems import PermanentError, Problem, TransientError
from ..redaction import Redactor
from ..runs.dependencies import dependencies_in, find, unmet
from ..runs.inputs import passwords_of, variables_of
from .facts import Facts
from .inputs import read_source
from .spec import Template

CONNECTIONS_AT_ONCE = 16
# AWX's web server takes an address of about 4 kB.
MAX_QUERY_LENGTH = 2000
_TEMPLATES = {"job_template_name": "job_templates", "workflow_template_name": "workflow_job_templates"}


class Named(NamedTuple):
    """A template in AWX. A command or a relaunch names none, and needs only the login."""

    endpoint: str = ""
    name: str = ""
    organization: str = ""


def find_obstacles(kube: Kube, triggers: Iterable[Facts], *, is_sweep: bool = False) -> None:
    """Fills in `obstacles`. The sweep asks even an AWX that was silent a moment ago, and so finds it back."""
    asking: defaultdict[tuple[str, Connection], list[tuple[Facts, str, Named]]] = defaultdict(list)
    for facts in triggers:
        for field, template in _worth_checking(facts).items():
            try:
                connection = _check_cluster(kube, facts.namespace, template.spec, is_due=field in facts.still_due)
                asking[facts.namespace, connection].append((facts, field, _named_in(template.spec)))
            # One trigger's trouble must not stop the sweep for the others.
            except Exception as error:
                facts.obstacles[field] = as_problem(error, None)

    def ask(way: tuple[str, Connection]) -> None:
        wanted = {named for _, _, named in asking[way]}
        try:
            problems = ask_awx(*way, wanted, 0 if is_sweep else OUTAGE_SECONDS)
        except Exception as error:
            problems = dict.fromkeys(wanted, as_problem(error, None))
        for facts, field, named in asking[way]:
            facts.obstacles[field] = problems[named]

    # Side by side, so that each silent AWX does not add its wait to the sweep.
    with ThreadPoolExecutor(CONNECTIONS_AT_ONCE) as pool:
        list(pool.map(ask, asking) if is_sweep else map(ask, asking))


def ask_awx(namespace: str, connection: Connection, wanted: set[Named], silence: int) -> dict[Named, Problem | None]:
    """Raises the trouble that concerns the whole connection."""
    awx = WaryAwx(namespace, connection, PING_SECONDS)
    with unless_recently_silent(namespace, connection, seconds=silence):
        awx.greet(PING_SECONDS)
    if Named() in wanted:
        awx.get("me/")
    rows = {
        endpoint: _rows_named(awx, endpoint, {each.name for each in wanted if each.endpoint == endpoint})
        for endpoint in _TEMPLATES.values()
    }
    return {each: _lookup_problem(awx, each, rows[each.endpoint][each.name]) if each.name else None for each in wanted}


def _worth_checking(facts: Facts) -> dict[str, Template]:
    """A run that is still due waits for this. So does Ready, if a run will be needed when nobody is looking."""
    spec = facts.spec
    if spec is None or spec.suspend:
        return {}
    fields = set(facts.still_due)
    is_at_work = any(run.trigger_uid == facts.uid and not run.is_finished for run in facts.runs.values())
    if not (is_at_work or facts.trouble or facts.deleted):
        fields.add("on_delete")
        if spec.schedule or spec.for_each or not spec.run_on_change:
            fields.add("run_template")
    templates = {"run_template": spec.run_template, "on_delete": spec.on_delete}
    return {field: template for field, template in templates.items() if template and field in fields}


def _check_cluster(kube: Kube, namespace: str, spec: Json, *, is_due: bool) -> Connection:
    read = partial(read_source, kube, namespace)
    connection = read_connection(read("Secret", spec["connection_secret"]))
    for dependency in dependencies_in(spec) if is_due else ():
        if problem := unmet(kube, namespace, dependency, find(kube, namespace, dependency)):
            note_awaited(dependency.name)
            raise problem
    variables_of(spec, read, Redactor())
    passwords_of(spec, read, Redactor())
    return connection


def _named_in(spec: Json) -> Named:
    fields = (field for field in _TEMPLATES if spec.get(field) and "relaunch" not in spec)
    return next((Named(_TEMPLATES[field], spec[field], spec.get("organization", "")) for field in fields), Named())


def _rows_named(awx: Awx, endpoint: str, names: set[str]) -> defaultdict[str, list[Json]]:
    """Many names to a request, because the sweep asks for all of them each time."""
    batches: list[list[str]] = []
    for name in sorted(names):
        if not batches or len(urlencode({"or__name": [*batches[-1], name]}, doseq=True)) > MAX_QUERY_LENGTH:
            batches.append([])
        batches[-1].append(name)
    rows: defaultdict[str, list[Json]] = defaultdict(list)
    for batch in batches:
        for row in awx.list(f"{endpoint}/", {"or__name": batch}):
            rows[row["name"]].append(row)
    return rows


def _lookup_problem(awx: Awx, named: Named, rows: list[Json]) -> Problem | None:
    """Anything but one plain match is looked up as the runner would, which also finds the words for a failure."""
    if len([row for row in rows if named.organization in ("", organization_of(row))]) == 1:
        return None
    try:
        find_named(awx, named.endpoint, named.name, named.organization, strict=True)
    except NotInAwx as missing:
        # A resource that was applied along with the trigger may be about to create it.
        note_awaited(named.name)
        return TransientError(missing.reason, missing.message)
    except PermanentError as refusal:
        return refusal
    return None
