"""Instance groups: their members are either listed or left to a policy, and container groups have none."""

from dataclasses import replace

from ...problems import invalid_spec
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Spec
from ..planning.records import Difference

_POLICY = ("policy_instance_percentage", "policy_instance_minimum", "policy_instance_list")


class InstanceGroup(Behaviour):
    def prepare(self, awx_object: AwxObject) -> Spec:
        values, warnings = dict(awx_object.values), []
        if values.get("is_container_group"):
            if ignored := [field for field in (*_POLICY, "instances") if values.pop(field, None)]:
                warnings.append(f"A container group has no instances, so {', '.join(ignored)} is ignored.")
        elif "instances" in values and (clashing := [name for name in _POLICY if values.pop(name, None)]):
            raise invalid_spec(f"spec.instances and spec.{clashing[0]} both choose the members. Remove one.")
        for hostname in values.get("policy_instance_list", []):
            awx_object.resolver.find("instances", hostname, "spec.policy_instance_list")
        return Spec(values, warnings)

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        # AWX keeps the list and the members in step, so the one that leaves the spec must not undo the other.
        for declared, twin in (("instances", "policy_instance_list"), ("policy_instance_list", "instances")):
            if declared in awx_object.values:
                found = replace(found, before={field: tree for field, tree in found.before.items() if field != twin})
        return super().plan(awx_object, found)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        # AWX checks a credential against this request, not against what it has stored.
        if difference.body.get("credential"):
            difference.repeat("is_container_group")
        return difference


BEHAVIOUR = InstanceGroup()
