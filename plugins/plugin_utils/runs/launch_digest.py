"""What of a run reaches AWX, in a form by which a trigger tells whether another run would launch just the same."""

import hmac
import json
from collections.abc import Iterator

from ..api.runs import RUN_KINDS
from ..api.triggers import LIMIT_TO_ANNOTATION, OBJECT_VARIABLE, TRIGGER_UID_ANNOTATION
from ..awx.connection import Connection
from ..documents import Json
from ..redaction import Redactor
from .dependencies import named_by, settled_run
from .inputs import SourceReader, variables_of
from .run import TRIGGER_KIND, Run

# These say when and how a run is made, or what becomes of its result. The job is the same whatever they are.
NOT_SENT = (
    *("allow_no_hosts", "allow_partial_prompts", "cancel", "deletion_policy", "depends_on", "suspend"),
    *("credential_passwords_secret", "write_artifacts_to"),
    *("job_ttl", "job_wait_timeout", "request_timeout", "start_deadline", "ttl_after_finished"),
    *("backoff_limit", "runner", "runner_image", "runner_pull_policy", "runner_version"),
)
_COMPARED_BY_CONTENT = ("connection_secret", "extra_vars", "extra_vars_from")


def without_defaults(kind: str, spec: Json) -> Json:
    """So that neither another spelling nor a later version's new field is a change."""
    defaults = {field.name: field.default for field in RUN_KINDS[kind].spec.fields}
    return {name: value for name, value in spec.items() if value not in (defaults[name], "", [], {})}


def sent_fields(kind: str, spec: Json) -> Json:
    return {name: value for name, value in without_defaults(kind, spec).items() if name not in NOT_SENT}


def watched_entries(spec: Json) -> list[Json]:
    """`extra_vars_from` without what the run writes itself, or each run would bring the next."""
    written = spec.get("write_artifacts_to", {})
    own = [(f"{word}_ref", written[word]) for word in ("secret", "config_map") if word in written]
    entries: list[Json] = spec.get("extra_vars_from", [])
    return [entry for entry in entries if all(entry.get(field, {}).get("name") != name for field, name in own)]


def launch_text(kind: str, spec: Json, read: SourceReader) -> str:
    """The prompts, and the variables as they add up. It may hold secrets. Other runs' artifacts are only named."""
    entries = watched_entries(spec)
    variables = variables_of(spec | {"extra_vars_from": entries}, read, Redactor())
    prompts = {name: value for name, value in sent_fields(kind, spec).items() if name not in _COMPARED_BY_CONTENT}
    references = [entry for entry in entries if "run_ref" in entry]
    shared = {name: value for name, value in variables.items() if name != OBJECT_VARIABLE}
    return json.dumps([prompts, references, shared], sort_keys=True)


def launch_digest(spec: Json, text: str, results: dict[str, str], connection: Connection) -> str:
    """Keyed with the login if a Secret went into it, so that whoever reads the run cannot test guesses against it."""
    key = connection.authorization if any("secret_ref" in entry for entry in watched_entries(spec)) else ""
    return stamp(key, json.dumps([connection.host, text, results], sort_keys=True))


def stamp(key: str, text: str) -> str:
    return hmac.digest(key.encode(), text.encode(), "sha256").hex()[:24]


def trigger_references(spec: Json) -> Iterator[tuple[str, Json]]:
    """Each `run_ref` that names a trigger, with its title."""
    for entry in spec.get("extra_vars_from", []):
        if (reference := entry.get("run_ref", {})).get("kind") == TRIGGER_KIND:
            title = f'{TRIGGER_KIND} "{reference["name"]}"'
            whose = f'artifact "{reference["key"]}"' if reference.get("key") else "the artifacts"
            yield f"{whose} of {title}", reference


def result_stamp(run: Run, reference: Json) -> str:
    """Artifacts that status does not have exactly, such as secret or large ones, are taken to be new with each run."""
    shown, key = run.status.get("artifacts") or {}, reference.get("key", "")
    text = json.dumps(shown.get(key) if key else shown, sort_keys=True)
    return stamp("", text if run.has_exact_artifacts(key) else run.name)


def launch_facts(run: Run, spec: Json, read: SourceReader, connection: Connection) -> Json:
    """What the runner adds to `status.launch`: the runs that `run_ref` meant, and for a trigger's run its digest."""
    results, meant = {}, {}
    for title, reference in trigger_references(spec):
        other = settled_run(run, named_by(reference))
        results[title] = result_stamp(other, reference)
        meant[reference["name"]] = {"kind": other.kind, "name": other.name}
    facts: Json = {"triggerRuns": meant} if meant else {}
    if TRIGGER_UID_ANNOTATION in run.annotations:
        # The trigger compares it with the digest of its template, which has no object's limit.
        shared = spec | {"limit": []} if LIMIT_TO_ANNOTATION in run.annotations else spec
        facts["digest"] = launch_digest(spec, launch_text(run.kind, shared, read), results, connection)
    return facts
