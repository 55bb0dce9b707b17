"""What job templates and workflows have in common."""

from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.records import Difference
from .prompts import check_prompts_unused
from .survey import plan_survey, prepare_survey


class Template(AwxObject):
    is_built_as_draft = True
    waits_for_references = True

    def prepare(self) -> None:
        super().prepare()
        prepare_survey(self.values, self.read_secret)

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if plan.row and self.may_write:
            check_prompts_unused(self, plan.row, difference.body)
        return difference

    def plan_parts(self, plan: Plan) -> None:
        plan_survey(self, plan)
