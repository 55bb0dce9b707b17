"""The inventory plugin belfry.core.cluster. The work is in plugin_utils/inventory; this file speaks to Ansible."""

import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ansible import constants, context
from ansible.errors import AnsibleParserError
from ansible.inventory.group import Group
from ansible.plugins.inventory import BaseInventoryPlugin, Cacheable, Constructable
from ansible.utils.unsafe_proxy import wrap_var

if TYPE_CHECKING:
    from ..plugin_utils.inventory.discovery import HostDiscovery
    from ..plugin_utils.inventory.login import Login

DOCUMENTATION = r"""
name: cluster
short_description: A custom resource's pods, virtual machines and other objects as hosts
version_added: 0.1.0
author: The Belfry maintainers
description:
  - In a reconcile of an Ansible operator, it needs no options. The pods of the custom resource are the group
    C(cr_pods), which is also called C(<namespace>__<name>__pods).
  - Elsewhere, such as in AWX, the options name owners, namespaces or selectors.
  - The inventory file's name must end in C(.yml) or C(.yaml).
requirements:
  - Python 3.11 or later, with urllib3
  - kubectl and kubernetes.core, to run tasks in pods
extends_documentation_fragment:
  - ansible.builtin.constructed
  - ansible.builtin.inventory_cache
options:
  plugin:
    description: Marks the file as this plugin's.
    required: true
    choices: [belfry.core.cluster]
  kinds:
    description:
      - The kinds that become hosts. Each is a name, or a map with C(kind) and any of C(api_version),
        C(label_selector), C(field_selector), C(ready) and C(with_spec).
    type: list
    elements: raw
    default: [Pod]
  namespaces:
    description:
      - Where to look; V(*) stands for all. The default is the login's namespace.
      - A reconcile reads only its resource's namespace, unless that resource is cluster-scoped.
    type: list
    elements: str
    default: []
  owners:
    description:
      - Take only what belongs to these. Each has C(kind), C(name), and optionally C(namespace) and C(api_version).
      - With C(api_version) the owner is read, for its UID and annotations. Not used in a reconcile.
    type: list
    elements: raw
    default: []
  label_selector:
    description:
      - For each kind that has none of its own. Text, a map of labels, or C(matchLabels) and C(matchExpressions).
      - C({name}), C({namespace}) and C({uid}) stand for the owner's.
    type: raw
  field_selector:
    description: For each kind that has none of its own.
    type: str
  ready:
    description: Take only hosts that are ready, or only those that are not. Unset, both are taken.
    type: raw
  containers:
    description: Add a host for each running container. The default is true in a reconcile and false elsewhere.
    type: bool
  owned_through:
    description: More kinds that a chain of owners may pass through. Each is a name, or has C(kind) and C(api_version).
    type: list
    elements: raw
    default: []
  controller_selector:
    description: A label selector for the Deployments, Jobs and other objects between the owner and its hosts.
    type: raw
  use_marks:
    description: Honour the inventory labels and annotations under C(ansible.sdk.operatorframework.io/).
    type: bool
    default: true
  reconciled_kinds:
    description: Do nothing in the reconcile of any kind but these. Empty, it works in all.
    type: list
    elements: str
    default: []
  on_error:
    description: With V(ignore), a cluster that cannot be read gives empty pod groups, and the reason only at C(-v).
    type: str
    choices: [fail, ignore]
    default: fail
  network_name:
    description: The network whose address a virtual machine is reached at. The default is its first.
    type: str
    default: ""
  use_service:
    description: Reach a virtual machine through a LoadBalancer or NodePort Service, if one exposes SSH or WinRM.
    type: bool
    default: true
  kube_secondary_dns:
    description: With O(network_name), use the name that KubeSecondaryDNS serves.
    type: bool
    default: false
  base_domain:
    description: The cluster's domain. The default is OpenShift's, if the account may read it.
    type: str
    default: ""
  append_base_domain:
    description: Add O(base_domain) to a node's name, for a NodePort Service.
    type: bool
    default: false
  kubeconfig:
    description: The path of a kubeconfig. The defaults are E(KUBECONFIG), C(~/.kube/config), the pod's account.
    type: str
    env: [{name: K8S_AUTH_KUBECONFIG}]
  context:
    description: The kubeconfig's context.
    type: str
    env: [{name: K8S_AUTH_CONTEXT}]
  host:
    description: The API server's address.
    type: str
    env: [{name: K8S_AUTH_HOST}]
  api_key:
    description: A bearer token.
    type: str
    env: [{name: K8S_AUTH_API_KEY}]
  ca_cert:
    description: The path of the CA that signed the API server's certificate.
    type: str
    env: [{name: K8S_AUTH_SSL_CA_CERT}]
  client_cert:
    description: The path of a client certificate.
    type: str
    env: [{name: K8S_AUTH_CERT_FILE}]
  client_key:
    description: The path of that certificate's key.
    type: str
    env: [{name: K8S_AUTH_KEY_FILE}]
  validate_certs:
    description: Check the API server's certificate. Unset, it is checked unless the kubeconfig says otherwise.
    type: raw
    env: [{name: K8S_AUTH_VERIFY_SSL}]
  proxy:
    description: An HTTP proxy in front of the API server.
    type: str
    env: [{name: K8S_AUTH_PROXY}]
  no_proxy:
    description: Hosts and domains to reach without the proxy, with commas between them.
    type: str
    env: [{name: K8S_AUTH_NO_PROXY}]
"""

EXAMPLES = r"""
---
# In an operator. The collection's folder operator_inventory holds this file, for ANSIBLE_INVENTORY to name.
plugin: belfry.core.cluster

---
# In AWX, with a bearer-token credential
plugin: belfry.core.cluster
namespaces: [shop]
kinds:
  - kind: VirtualMachine
    label_selector: tier=web
keyed_groups:
  - key: k8s_labels.env
    prefix: env
"""

Json = dict[str, Any]

# Its variables win over those of k8s_all_pods and k8s_containers, because Ansible merges groups in the order of names.
READ_ONLY_GROUP = "k8s_read_only"


class InventoryModule(BaseInventoryPlugin, Constructable, Cacheable):  # type: ignore[misc]
    """Imports the library late: Ansible compiles it anew in every run, also in those that have no use for it."""

    NAME = "belfry.core.cluster"

    def verify_file(self, path: str) -> bool:
        return bool(super().verify_file(path)) and path.lower().endswith((".yml", ".yaml"))

    def parse(self, inventory: Any, loader: Any, path: str, cache: bool = True) -> None:
        super().parse(inventory, loader, path, cache)
        config = self._read_config_data(path)
        if self._is_another_kinds_reconcile():
            return
        if find_spec("urllib3") is None:
            raise AnsibleParserError(
                f"{self.NAME} needs the Python package urllib3, which {sys.executable} lacks. "
                f"Run `{sys.executable} -m pip install urllib3`, or add it to the execution environment."
            )

        from ..plugin_utils.inventory.discovery import HostDiscovery
        from ..plugin_utils.inventory.operator_log import log_for_operator
        from ..plugin_utils.inventory.query import closed_map
        from ..plugin_utils.inventory.reconcile import current_reconcile
        from ..plugin_utils.problems import Problem

        options, reconcile = _plain(self.get_options()), None

        def warn(message: str) -> None:
            # Unwrapped, so that a search for an object's name finds it.
            self.display.warning(message, formatted=True)
            log_for_operator(reconcile, "warn", message)

        try:
            reconcile = current_reconcile(_plain(self._vars))
            closed_map(_plain(config), options, "The inventory file")
            discovery = HostDiscovery(options, reconcile, warn, is_exported=_is_exported())
            try:
                login = discovery.login()
                self._populate(self._found(discovery, login, path, cache), discovery, login)
            except Problem as problem:
                if options["on_error"] == "fail":
                    raise
                self.display.v(f"{self.NAME} found no hosts: {problem.message}")
                self._add_groups(discovery.pod_groups())
        except Problem as problem:
            log_for_operator(reconcile, "error", problem.message)
            raise AnsibleParserError(problem.message) from None

    def _is_another_kinds_reconcile(self) -> bool:
        kinds = self.get_option("reconciled_kinds")
        if not kinds or "ansible_operator_meta" not in self._vars:
            return False
        resources = (value for name, value in self._vars.items() if name.startswith("_") and isinstance(value, dict))
        return not any("metadata" in resource and resource.get("kind") in kinds for resource in resources)

    def _found(self, discovery: "HostDiscovery", login: "Login", path: str, may_read_cache: bool) -> Json:
        if not self.get_option("cache"):
            return discovery.run(login)
        key = f"{self.get_cache_key(path)}_{discovery.fingerprint(login)}"
        found: Json | None = self._cache.get(key) if may_read_cache else None
        if found is None:
            found = self._cache[key] = discovery.run(login)
        return found

    def _populate(self, found: Json, discovery: "HostDiscovery", login: "Login") -> None:
        from ..plugin_utils.inventory.host import Host, name_hosts
        from ..plugin_utils.inventory.login import kubectl_variables
        from ..plugin_utils.inventory.pods import POD_DEFAULTS
        from ..plugin_utils.inventory.text import protect

        self._add_groups(found["groups"])
        # On groups, so that an operator's own group_vars win.
        for group in {"k8s_all_pods", "k8s_containers"}.intersection(found["groups"]):
            self.inventory.groups[group].vars.update(POD_DEFAULTS)
        kubectl = kubectl_variables(login, constants.DEFAULT_LOCAL_TMP) if "k8s_all_pods" in found["groups"] else {}
        hosts = [Host(**fields) for fields in found["hosts"]]
        if any(host.read_only for host in hosts):
            self._add_read_only_group()
        taken = set(self.inventory.groups)
        if discovery.in_one_namespace:
            # Otherwise a pod could take over a host of the operator's own, with its passwords, by using its name.
            taken.update(name for name, host in self.inventory.hosts.items() if "k8s_uid" not in host.vars)
        named = name_hosts(hosts, with_namespace=not discovery.in_one_namespace, taken=taken)
        for name, host in named.items():
            for group in [*host.groups, READ_ONLY_GROUP] if host.read_only else host.groups:
                self.inventory.add_host(name, group)
            if host.repeats_pod and discovery.in_reconcile:
                # Ansible leaves an implicit host out of `all`, and still finds it by its name and its other groups.
                # ansible-inventory would not list it, so AWX would lose it.
                self.inventory.get_host(name).implicit = True
            variables = self.inventory.get_host(name).vars
            variables.update(protect(host.variables | host.details, wrap_var, wrap_var))
            variables.update(kubectl if host.kind == "Pod" else {})
            self._construct(name)

    def _add_read_only_group(self) -> None:
        from ..plugin_utils.inventory.pods import READ_ONLY_DEFAULTS

        self._add_groups([READ_ONLY_GROUP])
        variables = self.inventory.groups[READ_ONLY_GROUP].vars
        variables.update(READ_ONLY_DEFAULTS)
        # AWX stores an export for jobs that may lack this collection, and there even `raw` would fail.
        if not _is_exported():
            variables["ansible_shell_type"] = "belfry.core.read_only_sh"

    def _add_groups(self, names: list[str]) -> None:
        for name in names:
            if name not in self.inventory.groups:
                # Named afterwards, because Ansible would warn about the hyphens and dots in Kubernetes' names.
                group = self.inventory.groups[name] = Group("unnamed")
                group.name = name

    def _construct(self, name: str) -> None:
        compose, groups, keyed_groups = map(self.get_option, ("compose", "groups", "keyed_groups"))
        if compose or groups or keyed_groups:
            strict, variables = self.get_option("strict"), self.inventory.get_host(name).get_vars()
            self._set_composite_vars(compose, variables, name, strict)
            self._add_host_to_composed_groups(groups, variables, name, strict)
            self._add_host_to_keyed_groups(keyed_groups, variables, name, strict)


def _is_exported() -> bool:
    """AWX reads a source with `ansible-inventory --export`."""
    return bool(context.CLIARGS.get("export"))


def _plain(value: Any) -> Any:
    """Ansible's own string types as built-in text."""
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return "".join(str.__iter__(value)) if isinstance(value, str) else value
