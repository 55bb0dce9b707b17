"""From the inventory plugin's options to its hosts and groups."""

import hashlib
import json
import os
from dataclasses import replace

from ..documents import Json
from ..kube.client import in_cluster
from ..kube.connect import connect
from ..problems import invalid_spec
from .collect import Collector, Rules, group_names
from .host import Warn
from .login import OPTIONS, Login, choose_login, service_account
from .machines import Addressing
from .query import FILTERS, Owner, Search, closed_map, name_in, parse_owner, parse_wanted
from .reader import NAMESPACE, POD, Forbidden, Reader
from .reconcile import Reconcile
from .selectors import selector_text

ALL_NAMESPACES = "*"


class HostDiscovery:
    """`is_exported` says that the hosts will replace those that AWX has stored."""

    def __init__(self, options: Json, reconcile: Reconcile | None, warn: Warn, *, is_exported: bool = False) -> None:
        self._is_exported = is_exported
        self._options = options
        self._reconcile = reconcile
        self._warn = warn
        self._resource = _as_owner(reconcile.resource) if reconcile else None
        self._rules = Rules(
            prefixes=("k8s_", "cr_") if reconcile else ("k8s_",),
            use_marks=options["use_marks"],
            containers=bool(reconcile) if options["containers"] is None else options["containers"],
            cluster_scoped_kinds=not self.in_one_namespace,
            controller_selector=selector_text(options["controller_selector"], "controller_selector"),
            addressing=Addressing(**{name: options[name] for name in Addressing._fields if name in options}),
        )

    @property
    def in_reconcile(self) -> bool:
        return self._reconcile is not None

    @property
    def in_one_namespace(self) -> bool:
        return bool(self._resource and self._resource.namespace)

    def pod_groups(self) -> list[str]:
        return group_names(POD, self._resource, self._rules)

    def login(self) -> Login:
        options = {name: self._options[name] for name in OPTIONS}
        proxy_kubeconfig = self._reconcile.proxy_kubeconfig if self._reconcile else ""
        if not proxy_kubeconfig or options["kubeconfig"] != proxy_kubeconfig:
            return choose_login(options)
        if kubeconfig := os.environ.get("BELFRY_KUBECONFIG"):
            return choose_login(options | {"kubeconfig": kubeconfig})
        if in_cluster():
            return Login(service_account())
        self._warn(
            "Tasks in pods will fail, because ansible-operator's proxy cannot carry `kubectl exec`. "
            "When the operator runs outside the cluster, set BELFRY_KUBECONFIG to its kubeconfig."
        )
        return choose_login(options)

    def fingerprint(self, login: Login) -> str:
        """Keeps resources, clusters and accounts that share one inventory file apart in the cache."""
        metadata = self._reconcile.resource["metadata"] if self._reconcile else {}
        # Both name files that are new in every run.
        options = self._options | {"kubeconfig": None, "ca_cert": None}
        context = login.context
        account = [context.cluster["server"], context.user, context.namespace]
        facts = [options, account, metadata.get("uid"), metadata.get("annotations")]
        return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:24]

    def run(self, login: Login) -> Json:
        """Plain data, which a cache plugin can store."""
        defaults = {name: self._options[name] for name in FILTERS}
        kinds = [parse_wanted(entry, defaults, f"kinds[{i}]") for i, entry in enumerate(self._options["kinds"])]
        places = self._places(login.context.namespace)
        reader = Reader(connect(login.context.cluster, login.context.user))
        through = [_kind_in(entry, f"owned_through[{i}]") for i, entry in enumerate(self._options["owned_through"])]
        rules = self._rules._replace(owned_through=tuple(reader.resource(*kind) for kind in through))
        collector = Collector(reader, rules, self._warn, self._do_without)
        for namespace, owner in places:
            known = owner and self._looked_up(reader, owner)
            if owner and not known:
                continue
            matched = [collector.add(Search(namespace, wanted, known)) for wanted in kinds]
            if namespace and not any(matched) and not self.in_one_namespace:
                self._explain_emptiness(reader, namespace, known)
        return {"groups": collector.groups, "hosts": [vars(host) for host in collector.hosts]}

    def _do_without(self, refusal: Forbidden, consequence: str) -> None:
        if self._is_exported and self._options["on_error"] == "fail":
            # AWX would delete the hosts, or change the addresses, that a refused list hides.
            raise refusal
        self._warn(f"{consequence} {refusal.message}")

    def _explain_emptiness(self, reader: Reader, namespace: str, owner: Owner | None) -> None:
        """The API server lists a namespace that does not exist as an empty one."""
        if owner and owner.document and owner.namespace:
            return  # The owner was read, so its name and its namespace are right.
        cure = "Check its spelling in the inventory file."
        try:
            if reader.get(NAMESPACE, "", namespace) is None:
                self._warn(f'Namespace "{namespace}" does not exist. {cure}')
                return
        except Forbidden:
            if not owner:
                self._warn(f'Found no hosts in namespace "{namespace}", and may not ask whether it exists. {cure}')
        if owner and not owner.document:
            self._warn(
                f'Found no hosts that belong to {owner.kind} "{namespace}/{owner.name}". Check its kind, name and '
                "namespace under `owners`. If they are right, add its `api_version`, so that it is looked up."
            )

    def _places(self, default_namespace: str) -> list[tuple[str, Owner | None]]:
        if self._resource and self._resource.namespace:
            return [(self._resource.namespace, self._resource)]
        namespaces = [
            "" if name == ALL_NAMESPACES else name_in({"namespace": name}, "namespace", "namespaces")
            for name in self._options["namespaces"] or filter(None, [default_namespace])
        ]
        owners = [parse_owner(entry, f"owners[{i}]") for i, entry in enumerate(self._options["owners"])]
        if not namespaces and (self._resource or not owners or not all(owner.namespace for owner in owners)):
            raise invalid_spec('No namespace is named. List some under `namespaces`, or "*" for all of them.')
        if self._resource or not owners:
            return [(namespace, self._resource) for namespace in namespaces]
        if "" in namespaces and not all(owner.namespace for owner in owners):
            raise invalid_spec('An owner cannot be looked for in "*". Give each of `owners` its `namespace`.')
        return [
            (namespace, replace(owner, namespace=namespace))
            for owner in owners
            for namespace in ([owner.namespace] if owner.namespace else namespaces)
        ]

    def _looked_up(self, reader: Reader, owner: Owner) -> Owner | None:
        """Without api_version the owner is not read, so the account needs no right to it."""
        if owner.document or not owner.api_version:
            return owner
        document = reader.get(reader.resource(owner.kind, owner.api_version), owner.namespace, owner.name)
        if document is None:
            self._warn(f'{owner.kind} "{owner.namespace}/{owner.name}" does not exist. Create it, or correct `owners`.')
            return None
        return replace(owner, document=document)


def _as_owner(resource: Json) -> Owner:
    metadata = resource["metadata"]
    return Owner(resource["kind"], metadata["name"], metadata.get("namespace", ""), resource["apiVersion"], resource)


def _kind_in(entry: object, where: str) -> tuple[str, str]:
    fields = closed_map({"kind": entry} if isinstance(entry, str) else entry, ("kind", "api_version"), where)
    return name_in(fields, "kind", where), name_in(fields, "api_version", where, required=False)
