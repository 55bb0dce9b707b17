"""Teams."""

from ..plan import Plan
from .grants import plan_grants, plan_members
from .shared import SharedObject


class Team(SharedObject):
    def plan_parts(self, plan: Plan) -> None:
        plan_members(self, plan)
        plan_grants(self, plan, exclusive=True)


AWX_OBJECT = Team
