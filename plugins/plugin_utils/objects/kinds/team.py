"""Teams."""

from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from .grants import plan_grants, plan_members
from .shared import SharedObject


class Team(SharedObject):
    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        return plan_members(awx_object, found) + plan_grants(awx_object, found, exclusive=True)


BEHAVIOUR = Team()
