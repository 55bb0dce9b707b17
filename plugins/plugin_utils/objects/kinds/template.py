"""What job templates and workflows have in common."""

from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Spec
from ..planning.saving import saved_fields
from .prompts import check_prompts_unused
from .survey import plan_survey, prepare_survey
from .webhook import plan_webhook


class Template(Behaviour):
    waits_for_references = True

    def prepare(self, awx_object: AwxObject) -> Spec:
        return Spec(prepare_survey(awx_object.values, awx_object.secrets.read))

    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        return plan_survey(awx_object, found)

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        if plan.row and (changes := saved_fields(awx_object, plan)):
            check_prompts_unused(awx_object, plan.row, changes)
        return plan + plan_webhook(awx_object, plan)
