"""Whether the admission policy in config/approvals is in force. Only then can `spec.by` be believed."""

from datetime import datetime, timedelta

from ..api.approvals import ANSIBLE_APPROVAL
from ..api.names import GROUP, VERSION
from ..documents import Json
from ..kube.client import Kube, KubeError, path_to

POLICY = "resource-operator-approvals"
OLM_BINDING = f"{POLICY}-under-olm"
_API = "admissionregistration.k8s.io/v1"
_OLM_ROLE = f"{ANSIBLE_APPROVAL.plural}.{GROUP}-{VERSION}-edit"
_EXPRESSIONS = {
    "object.spec.by == request.userInfo.username",
    "params == null || authorizer.group('tower.ansible.com').resource('ansibleapprovals').subresource('decision') "
    ".namespace(request.namespace).check('create').allowed()",
}
# The API server loads changed policies once a second, and its time stamps are whole seconds.
_LOADING = timedelta(seconds=2)
_CURE = "An administrator has to deploy Belfry again, or under OLM run `kubectl apply -k config/olm`."


def policy_fault(kube: Kube, created: str = "") -> str:
    """Says why the policy is not in force, or may not have been at the time `created`. Empty if all is well."""
    parts = (
        ("ValidatingAdmissionPolicy", POLICY, _checks_every_approval),
        ("ValidatingAdmissionPolicyBinding", POLICY, _denies),
        ("ValidatingAdmissionPolicyBinding", OLM_BINDING, _denies_under_olm),
    )
    changes = []
    for kind, name, is_whole in parts:
        try:
            document = kube.get(path_to(_API, kind, None, name))
        except KubeError as refusal:
            return f"The {kind} {name} could not be read: {refusal.message}. {_CURE}"
        if document is None:
            return f"The {kind} {name} does not exist. {_CURE}"
        if not is_whole(document["spec"]):
            return f"The {kind} {name} was edited, and may let approvals through unchecked. {_CURE}"
        changes.append(_last_change(document["metadata"]))
    if created and datetime.fromisoformat(created) < max(changes) + _LOADING:
        return f"The admission policy {POLICY} was installed or changed as this resource was created, or since."
    return ""


def _checks_every_approval(policy: Json) -> bool:
    match = policy["matchConstraints"]
    return (
        policy["failurePolicy"] == "Fail"
        and "paramKind" in policy
        and {each["expression"] for each in policy.get("validations", [])} >= _EXPRESSIONS
        and any(map(_is_for_new_approvals, match["resourceRules"]))
        and not (policy.get("matchConditions") or _makes_exceptions(match))
    )


def _is_for_new_approvals(rule: Json) -> bool:
    wanted = {"apiGroups": GROUP, "apiVersions": VERSION, "resources": ANSIBLE_APPROVAL.plural, "operations": "CREATE"}
    is_narrowed = rule.get("resourceNames") or rule.get("scope") == "Cluster"
    return not is_narrowed and all({value, "*"} & set(rule[field]) for field, value in wanted.items())


def _denies(binding: Json, parameter: str | None = None) -> bool:
    match = binding.get("matchResources", {})
    return (
        binding["policyName"] == POLICY
        and "Deny" in binding["validationActions"]
        and binding.get("paramRef", {}).get("name") == parameter
        and not (match.get("resourceRules") or _makes_exceptions(match))
    )


def _denies_under_olm(binding: Json) -> bool:
    return _denies(binding, _OLM_ROLE)


def _makes_exceptions(match: Json) -> bool:
    return any(match.get(field) for field in ("namespaceSelector", "objectSelector", "excludeResourceRules"))


def _last_change(metadata: Json) -> datetime:
    """Of the spec. Labels and status do not bear on what is admitted."""
    edits = (each.get("time") for each in metadata.get("managedFields", []) if "f:spec" in each.get("fieldsV1", {}))
    return max(map(datetime.fromisoformat, filter(None, [metadata["creationTimestamp"], *edits])))
