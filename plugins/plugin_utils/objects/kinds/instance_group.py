"""Instance groups: their members are either listed or left to a policy, and container groups have none."""

from ...problems import invalid_spec
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.records import Difference

_POLICY = ("policy_instance_percentage", "policy_instance_minimum", "policy_instance_list")


class InstanceGroup(AwxObject):
    def prepare(self) -> None:
        super().prepare()
        if self.values.get("is_container_group"):
            if ignored := [field for field in (*_POLICY, "instances") if self.values.pop(field, None)]:
                self.warnings.append(f"A container group has no instances, so {', '.join(ignored)} is ignored.")
        elif "instances" in self.values and (clashing := [name for name in _POLICY if self.values.pop(name, None)]):
            raise invalid_spec(f"spec.instances and spec.{clashing[0]} both choose the members. Remove one.")
        for hostname in self.values.get("policy_instance_list", []):
            self.resolver.find("instances", hostname, "spec.policy_instance_list")

    def compare_record(self, plan: Plan) -> Difference:
        # AWX keeps the list and the members in step, so the one that leaves the spec must not undo the other.
        for declared, twin in (("instances", "policy_instance_list"), ("policy_instance_list", "instances")):
            if declared in self.values:
                plan.before = {field: tree for field, tree in plan.before.items() if field != twin}
        difference = super().compare_record(plan)
        # AWX checks a credential against this request, not against what it has stored.
        if difference.body.get("credential"):
            difference.repeat("is_container_group")
        return difference


AWX_OBJECT = InstanceGroup
