"""Notification templates."""

from ...documents import Json
from ..plan import Found
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour
from ..planning.records import Difference

# By type: the keys that AWX requires although the service can do without them, as AWX's own form then sends them.
_OPTIONAL: dict[str, Json] = {
    "email": {"username": "", "password": ""},
    "irc": {"password": ""},
    "webhook": {"headers": {}},
}


class Notification(Behaviour):
    modified_means_edited = True

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        configuration = difference.body.get("notification_configuration")
        optional = _OPTIONAL.get(((found.row or {}) | awx_object.values).get("notification_type", ""), {})
        # Half of a login is a mistake, which AWX names.
        if configuration is not None and not any(map(configuration.get, optional)):
            difference.body["notification_configuration"] = optional | configuration
        return difference


BEHAVIOUR = Notification()
