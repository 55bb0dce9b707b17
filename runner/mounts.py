"""What the runner reads from its volumes. The kubelet updates them, so a rotated token arrives."""

from functools import cache, partial
from pathlib import Path

from belfry.awx.client import Awx
from belfry.awx.connection import read_connection
from belfry.documents import Json
from belfry.kube.sources import Source, mounted_source
from belfry.problems import TransientError
from belfry.runs.inputs import CONNECTION_FOLDER, passwords_of, source_folder, variables_of
from belfry.runs.launch_digest import launch_facts
from belfry.runs.run import Run

from .host_limit import limited_to_object, spare_variables
from .masks import Masks
from .other_runs import artifacts_of, check_stays_text
from .relaunch import relaunch_request
from .request import LaunchRequest, command_request, template_request
from .rhacm import variables_added_by_rhacm

READ_ATTEMPTS = 3


class Mounts:
    def __init__(self, run: Run) -> None:
        self._run = run
        # A runner that only follows still has to know what to keep out of the output.
        self._masks = Masks(run, _read_source)
        self._redactor = self._masks.redactor
        self._awx: Awx | None = None
        self._secret_data: dict[str, bytes] = {}
        self._knows_artifacts = False

    def mask_other_runs_artifacts(self, awx: Awx) -> None:
        """For a job that this runner did not give them to. Only trouble that may pass holds up its output."""
        if not self._knows_artifacts:
            self._masks.add_other_runs_artifacts(awx)
            self._knows_artifacts = True

    def awx(self) -> Awx:
        """A new client whenever the Secret has changed."""
        secret = _read(CONNECTION_FOLDER, "Secret", self._run.secret_name)
        if self._awx is None or secret.data != self._secret_data:
            failed_calls = self._awx.failed_calls if self._awx else self._run.status.get("awxErrors", 0)
            self._awx = Awx(
                read_connection(secret),
                timeout=self._run.seconds("request_timeout"),
                read_attempts=READ_ATTEMPTS,
                redactor=self._redactor,
            )
            self._awx.failed_calls = failed_calls
            self._secret_data = secret.data
        return self._awx

    def launch_request(self, awx: Awx) -> LaunchRequest:
        run = self._run
        spec = run.read_spec()
        # The kubelet may update a volume at any time, and the record has to be of what is launched.
        read = cache(_read_source)
        passwords = passwords_of(spec, read, self._redactor)
        if "relaunch" in spec:
            return relaunch_request(awx, run, passwords)
        variables = variables_of(spec, read, self._redactor, partial(self._artifacts_to_pass, awx))
        self._knows_artifacts = True
        if run.is_command:
            request = command_request(awx, spec, variables, passwords, run.uid)
        else:
            optional, spare = variables_added_by_rhacm(run), spare_variables(run)
            request = template_request(awx, spec, variables, passwords, run.uid, optional, spare)
        request = limited_to_object(awx, run, spec, request)
        return request._replace(facts=(request.facts or {}) | launch_facts(run, spec, read, awx.connection))

    def _artifacts_to_pass(self, awx: Awx, reference: Json) -> Json:
        artifacts = artifacts_of(awx, self._run, reference)
        check_stays_text(awx, artifacts)
        return artifacts


def _read_source(kind: str, name: str) -> Source:
    return _read(source_folder(kind, name), kind, name)


def _read(folder: Path, kind: str, name: str) -> Source:
    try:
        return mounted_source(folder, kind, name)
    except OSError:
        raise TransientError(f"{kind}Missing", f'{kind} "{name}" is not mounted in the runner pod.') from None
