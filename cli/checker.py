"""The findings of `belfry check`. The comparison with AWX is the operator's own plan."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from belfry.api.approvals import ANSIBLE_APPROVAL
from belfry.api.objects import ENDPOINTS
from belfry.api.runs import RUN_KINDS
from belfry.api.triggers import ANSIBLE_TRIGGER
from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import Connection, read_connection
from belfry.documents import Json
from belfry.kube.client import KubeError
from belfry.kube.resource import Resource
from belfry.kube.sources import Source
from belfry.objects.plan import field_names
from belfry.objects.planning.behaviour import declare
from belfry.objects.planning.planner import plan_object
from belfry.objects.planning.policy import Policy, wants_to_own
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reading.context import ReconcileContext
from belfry.objects.reporting.review import describe_difference
from belfry.problems import Problem
from belfry.runs.run import Run
from belfry.runs.runner_image import is_default

from .check_input import CheckInput
from .manifests import KINDS
from .schema_faults import Fault, stored


class Finding(NamedTuple):
    where: str
    reason: str
    message: str


def differences(context: ReconcileContext) -> Iterator[Fault]:
    if context.resource.spec.get("suspend"):
        return
    try:
        declared = declare(context.resource, context.reader, context.cluster, context.digests)
        # It is judged as the operator will judge it right after the upgrade.
        policy = Policy(wants_to_own(context.resource.document), is_held=True)
        awx_object, plan, _, _, trouble = plan_object(declared, policy)
        if trouble:
            raise trouble
    except Exception as error:
        problem = context.as_problem(error)
        yield Fault(problem.reason, f"Not compared with AWX. {problem.message}")
        return
    yield from (Fault("UnquotedName", warning) for warning in awx_object.resolver.warnings)
    if plan.writes:
        yield Fault(
            "Differs", describe_difference(awx_object, plan, f"differs in {', '.join(field_names(plan.writes))}")
        )


class Checker:
    """`trusted` is the PEM that the operator's CA bundle will hold."""

    def __init__(self, check_input: CheckInput, trusted: str, *, insecure: bool) -> None:
        self._check_input = check_input
        self._trusted = trusted
        self._insecure = insecure
        # By a Secret's namespace and name. None if AWX cannot be used through it.
        self._logins: dict[tuple[str, str], tuple[Source, Awx] | None] = {}

    def findings(self) -> Iterator[Finding]:
        for file, why in self._check_input.unreadable.items():
            yield Finding(file, "Unreadable", why)
        for document in self._check_input.resources:
            if "deletionTimestamp" not in document["metadata"]:
                yield from self._check(document)

    def _check(self, document: Json) -> Iterator[Finding]:
        where, kind = self._check_input.describe(document), KINDS[document["kind"]]
        spec, faults = stored(document.get("spec") or {}, kind)
        yield from (Finding(where, fault.reason, fault.message) for fault in faults)
        # An approval has no connection of its own.
        if not isinstance(spec, dict) or kind is ANSIBLE_APPROVAL:
            return
        resource = Resource(self._check_input.kube, document | {"spec": spec})
        run = Run(resource.kube, resource.document) if kind.name in RUN_KINDS else None
        try:
            if run:
                yield from (Finding(where, fault.reason, fault.message) for fault in self._run_faults(run))
            if kind is ANSIBLE_TRIGGER:
                name = kind.spec.read(spec, "spec")["run_template"]["spec"]["connection_secret"]
            else:
                name = kind.spec.read_only(spec, "spec", "connection_secret")["connection_secret"]
        except Problem as problem:
            yield Finding(where, problem.reason, problem.message)
            return
        key = (resource.namespace, name)
        # Finished runs count too: the next run will use the same Secret.
        if key not in self._logins:
            yield from (Finding(f"Secret {'/'.join(key)}", fault.reason, fault.message) for fault in self._log_in(key))
        if kind.name in ENDPOINTS and (login := self._logins[key]):
            context = ReconcileContext(resource, self._check_input, lambda: AwxReader(login[1]), login[0])
            yield from (Finding(where, fault.reason, fault.message) for fault in differences(context))

    def _run_faults(self, run: Run) -> Iterator[Fault]:
        image = str(run.option("runner_image") or "")
        if not is_default(image):
            message = f'New runs with image "{image}" will be refused unless it is in BELFRY_OLD_RUNNER_IMAGES.'
            yield Fault("RunnerImage", message)
        if run.started_by_old_operator or "observedGeneration" in run.status:
            return
        run.read_spec()
        if self._check_input.is_live:
            yield Fault("WillLaunch", "It has never started, so Belfry will launch it. Delete it if it is stale.")

    def _log_in(self, key: tuple[str, str]) -> Iterator[Fault]:
        self._logins[key] = None
        unused = "Nothing that uses this Secret was compared with AWX."
        try:
            secret = self._check_input.connection_secret(*key)
            connection = read_connection(secret)
            connection = replace(connection, extra_cas=connection.extra_cas + self._trusted)
            try:
                awx = _logged_in(connection)
            except Problem as problem:
                if problem.reason != "UntrustedCertificate" or not self._insecure:
                    raise
                yield Fault(problem.reason, problem.message)
                awx = _logged_in(replace(connection, verify_ssl=False))
            self._logins[key] = (secret, awx)
        except KubeError as refusal:
            yield Fault("ClusterRefused", f"Kubernetes refused to show it: {refusal.message}. {unused}")
        except Problem as problem:
            hint = " --insecure compares anyway." if problem.reason == "UntrustedCertificate" else ""
            yield Fault(problem.reason, f"{problem.message} {unused}{hint}")


def _logged_in(connection: Connection) -> Awx:
    awx = Awx(connection, guard=AddressGuard(enabled=False))
    # `ping/` accepts any token.
    awx.get("me/")
    return awx
