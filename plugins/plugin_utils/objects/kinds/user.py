"""Users."""

from ..subject import Plan, Subject
from .grants import plan_grants


class User(Subject):
    def plan_parts(self, plan: Plan) -> None:
        # AWX also grants roles by itself, such as admin on whatever the user creates.
        plan_grants(self, plan, exclusive=False)


SUBJECT = User
