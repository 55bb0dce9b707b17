"""The checks of `belfry doctor`."""

import contextlib
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

from belfry.api.names import API_VERSION, GROUP
from belfry.approvals.policy import policy_fault
from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import read_connection
from belfry.documents import Json, first_of, seconds_since
from belfry.kube.client import KubeError, path_to
from belfry.kube.login import CONNECTIONS
from belfry.kube.resource import Resource
from belfry.kube.sources import fetch_source
from belfry.problems import Problem
from belfry.runs.run import Run

from .. import __version__
from .rights import may, own_name
from .session import KINDS, NOT_INSTALLED, Session, reference_to
from .states import is_seen, state_of

OLDEST_KUBERNETES = (1, 30)
UNSEEN_SECONDS = 120
AWX_SECONDS = 10
USUAL_SECRET = "awx-access"
OPERATOR_NAME = "resource-operator-controller-manager"
# Each is a verb, a resource and its group.
OWN_RIGHTS = (("create", "ansiblejobs", GROUP), ("patch", "ansibletriggers", GROUP), ("get", "pods/log", ""))
OPERATOR_RIGHTS = (
    *(("watch", "ansiblejobs", GROUP), ("patch", "ansiblejobs/status", GROUP), ("create", "ansiblejobs", GROUP)),
    *(("get", "secrets", ""), ("create", "events", ""), ("list", "pods", ""), ("create", "jobs", "batch")),
)
# These can depend on where a request comes from.
_LOCAL_REASONS = ("AwxUnreachable", "UntrustedCertificate")


class Finding(NamedTuple):
    check: str
    result: Literal["ok", "unknown", "fault"]
    text: str


class Checkup:
    def __init__(self, session: Session) -> None:
        self._session, self._kube = session, session.kube

    def findings(self) -> Iterator[Finding]:
        yield self._kubernetes()
        if not (served := self._kube.get(f"/apis/{API_VERSION}")):
            yield Finding("CRDs", "fault", NOT_INSTALLED)
            return
        yield self._crds({each["kind"] for each in served["resources"]})
        yield self._own_rights()
        try:
            resources = self._session.resources().resources
        except KubeError as refusal:
            yield Finding("Resources", "unknown", refusal.message)
            resources = []
        yield from self._operators(sorted({each.namespace for each in resources}) or [self._session.namespace])
        yield self._approvals()
        yield self._reports(resources)
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            yield from pool.map(lambda secret: self._connection(*secret), self._secrets(resources))

    def _kubernetes(self) -> Finding:
        version = self._kube.request("GET", "/version")["gitVersion"]
        if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_KUBERNETES:
            oldest = ".".join(map(str, OLDEST_KUBERNETES))
            return Finding("Kubernetes", "fault", f"{version}. Belfry needs {oldest} or later, so upgrade the cluster.")
        return Finding("Kubernetes", "ok", version)

    def _crds(self, served: set[str]) -> Finding:
        """Everyone may read the OpenAPI document, while the CRDs themselves are for administrators."""
        lacking = sorted(KINDS.keys() - served)
        document = self._kube.get(f"/openapi/v3/apis/{API_VERSION}") or {}
        for title, schema in document.get("components", {}).get("schemas", {}).items():
            if title.startswith("com.ansible.tower.") and (kind := KINDS.get(title.rpartition(".")[2])):
                known = schema.get("properties", {}).get("spec", {})
                lacking += _fields_lacking(kind.spec.schema(), known, f"{kind.name}.spec")
        if lacking:
            text = f"They are older than this command, {__version__}, and lack {first_of(lacking, 3)}."
            return Finding("CRDs", "fault", f"{text} Upgrade Belfry with its CRDs, or use the command of its release.")
        return Finding("CRDs", "ok", f"All {len(KINDS)} kinds have the fields that belfry {__version__} knows.")

    def _own_rights(self) -> Finding:
        user, namespace = own_name(self._kube), self._session.namespace
        if lacking := self._lacking(namespace, OWN_RIGHTS):
            text = f'{user} may not {lacking} in namespace "{namespace}". Ask for its role `edit`.'
            return Finding("Your rights", "fault", text)
        approves = "and" if may(self._kube, namespace, "create", "ansibleapprovals") else "but not"
        return Finding("Your rights", "ok", f'{user} may run jobs {approves} approve in namespace "{namespace}".')

    def _lacking(self, namespace: str, rights: tuple[tuple[str, str, str], ...], account: str = "") -> str:
        return ", ".join(
            " ".join(each[:2]) for each in rights if not may(self._kube, namespace, *each, account=account)
        )

    def _operators(self, namespaces: list[str]) -> Iterator[Finding]:
        deployments, sees_all = self._deployments()
        if not deployments and not sees_all:
            yield Finding("Operator", "unknown", "It is not in this namespace, and you may not look in others.")
            return
        for namespace in namespaces:
            watchers = [each for each in deployments if _watches(each, namespace)]
            if not watchers:
                cure = "Add the namespace to its WATCH_NAMESPACE." if deployments else "Deploy one."
                yield Finding("Operator", "fault", f'No operator watches namespace "{namespace}". {cure}')
            elif len(watchers) > 1:
                homes = first_of(each["metadata"]["namespace"] for each in watchers)
                text = f'The operators in {homes} all watch namespace "{namespace}". Leave it to one.'
                yield Finding("Operator", "fault", text)
            else:
                yield self._operator_rights(watchers[0], namespace)
        yield from (_availability(each) for each in deployments if any(_watches(each, name) for name in namespaces))

    def _deployments(self) -> tuple[list[Json], bool]:
        """Also whether they were looked for in the whole cluster."""
        for scope in (None, self._session.namespace):
            with contextlib.suppress(KubeError):
                path = path_to("apps/v1", "Deployment", scope)
                return list(self._kube.list(path, fields=f"metadata.name={OPERATOR_NAME}")), scope is None
        return [], False

    def _operator_rights(self, deployment: Json, namespace: str) -> Finding:
        check = "Operator's rights"
        account = (
            f"{deployment['metadata']['namespace']}:{deployment['spec']['template']['spec']['serviceAccountName']}"
        )
        try:
            lacking = self._lacking(namespace, OPERATOR_RIGHTS, account)
        except KubeError:
            return Finding(check, "unknown", f'Only an admin of namespace "{namespace}" may ask for them.')
        if lacking:
            cure = "Deploy it again, with that namespace in WATCH_NAMESPACE."
            return Finding(check, "fault", f'It may not {lacking} in namespace "{namespace}". {cure}')
        return Finding(check, "ok", f'It may watch, report and start runners in namespace "{namespace}".')

    def _approvals(self) -> Finding:
        if not may(self._kube, "", "get", "validatingadmissionpolicies", "admissionregistration.k8s.io"):
            return Finding("Approvals", "unknown", "You may not read their admission policy.")
        fault = policy_fault(self._kube)
        return Finding("Approvals", "fault" if fault else "ok", fault or "Their admission policy is in force.")

    def _reports(self, resources: list[Resource]) -> Finding:
        """The only sign of the operator for someone who cannot see its Deployment."""
        new = [each for each in resources if not each.status]
        if unseen := [each for each in new if seconds_since(each.metadata["creationTimestamp"]) > UNSEEN_SECONDS]:
            cure = "Check that it runs, and that its WATCH_NAMESPACE has their namespace."
            return Finding(
                "Reports", "fault", f"The operator has not seen {first_of(map(reference_to, unseen), 3)}. {cure}"
            )
        if refused := next((each for each in resources if each.reason == "ClusterRefused"), None):
            return Finding("Reports", "fault", f"{reference_to(refused)}: {state_of(refused).message}")
        if seen := sum(map(is_seen, resources)):
            return Finding("Reports", "ok", f"The operator has reported on {seen} of {len(resources)} resources.")
        return Finding("Reports", "unknown", "The operator has reported on no resource yet.")

    def _secrets(self, resources: list[Resource]) -> list[tuple[str, str]]:
        """Those that are in use, which a finished run's is not. Without any, the one that `run` would take."""
        found = set()
        for resource in (each for each in resources if not (isinstance(each, Run) and each.finished)):
            templates = (resource.spec.get(field) or {} for field in ("run_template", "on_delete"))
            for spec in (resource.spec, *(template.get("spec") or {} for template in templates)):
                if name := spec.get("connection_secret") or spec.get("tower_auth_secret"):
                    found.add((resource.namespace, name.strip()))
        return sorted(found) or [(self._session.namespace, USUAL_SECRET)]

    def _connection(self, namespace: str, name: str) -> Finding:
        check = f"Connection {name}" if self._session.scope else f"Connection {namespace}/{name}"
        try:
            connection = read_connection(fetch_source(self._kube, "Secret", namespace, name))
            awx = Awx(connection, timeout=AWX_SECONDS, guard=AddressGuard(enabled=False))
            user = awx.get("me/")["results"][0]["username"]
        except KubeError:
            return Finding(check, "unknown", "You may not read this Secret.")
        except Problem as problem:
            if problem.reason in _LOCAL_REASONS:
                return Finding(check, "unknown", f"From this machine, though maybe not from a pod: {problem.message}")
            return Finding(check, "fault", problem.message)
        return Finding(check, "ok", f"{connection.host} is version {awx.server.answers['version']}, and knows {user}.")


def _fields_lacking(ours: Json, theirs: Json, where: str) -> Iterator[str]:
    for name, field in ours.get("items", ours).get("properties", {}).items():
        if (known := theirs.get("items", theirs).get("properties", {}).get(name)) is None:
            yield f"{where}.{name}"
        else:
            yield from _fields_lacking(field, known, f"{where}.{name}")


def _container(deployment: Json) -> Json:
    return dict(deployment["spec"]["template"]["spec"]["containers"][0])


def _watches(deployment: Json, namespace: str) -> bool:
    variable: Json = next(
        (each for each in _container(deployment).get("env", []) if each["name"] == "WATCH_NAMESPACE"), {}
    )
    source = variable.get("valueFrom", {}).get("fieldRef", {}).get("fieldPath", "")
    if source == "metadata.namespace":
        return bool(namespace == deployment["metadata"]["namespace"])
    # OLM passes the namespaces in an annotation.
    annotations = deployment["spec"]["template"]["metadata"].get("annotations", {})
    listed = annotations.get("olm.targetNamespaces", "") if source else variable.get("value", "")
    return listed.strip() in ("", "*") or namespace in re.split(r"[,\s]+", listed)


def _availability(deployment: Json) -> Finding:
    home, image = deployment["metadata"]["namespace"], _container(deployment)["image"]
    if deployment.get("status", {}).get("availableReplicas"):
        return Finding("Operator", "ok", f'{image} runs in namespace "{home}".')
    cure = f"See why with: kubectl -n {home} describe deployment {OPERATOR_NAME}"
    return Finding("Operator", "fault", f'No pod of it is available in namespace "{home}". {cure}')
