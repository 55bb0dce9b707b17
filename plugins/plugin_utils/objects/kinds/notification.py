"""Notification templates."""

from ...documents import Json
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.records import Difference

# By type: the keys that AWX requires although the service can do without them, as AWX's own form then sends them.
_OPTIONAL: dict[str, Json] = {
    "email": {"username": "", "password": ""},
    "irc": {"password": ""},
    "webhook": {"headers": {}},
}


class Notification(AwxObject):
    modified_means_edited = True

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        configuration = difference.body.get("notification_configuration")
        optional = _OPTIONAL.get(((plan.row or {}) | self.values).get("notification_type", ""), {})
        # Half of a login is a mistake, which AWX names.
        if configuration is not None and not any(map(configuration.get, optional)):
            difference.body["notification_configuration"] = optional | configuration
        return difference


AWX_OBJECT = Notification
