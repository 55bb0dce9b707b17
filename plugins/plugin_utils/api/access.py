"""AnsibleAccess."""

import re
from typing import Any

from ..documents import Json
from ..problems import invalid_spec
from .common import COMMON_SPEC, COMMON_STATUS, MESSAGE_COLUMN, READY_COLUMN, REASON_COLUMN
from .kind import Column, Kind
from .objects.grants import GRANT
from .objects.kind import HANDLED_NUDGE
from .shapes import Boolean, Field, FreeForm, Integer, ListOf, MapOf, Rule, Struct, Text

_SECRET_NAME = "^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$"
_ONE_CHOICE = "Set exactly one of namespace_selector and namespaces"
_EMPTY_SELECTOR = "namespace_selector needs a label, because an empty one would choose every namespace"
_BAD_SECRET_NAME = "secret_name may have only lower-case letters, digits, dashes and dots"


class _AccessSpec(Struct):
    """Reading checks the rules again, for whoever has no API server to do it."""

    def read(self, value: Any, where: str) -> Json:
        spec = super().read(value, where)
        if ("namespace_selector" in spec) == ("namespaces" in spec):
            raise invalid_spec(f"{_ONE_CHOICE} in {where}.")
        if spec.get("namespace_selector") == {}:
            raise invalid_spec(f"{where}.{_EMPTY_SELECTOR}.")
        if not re.fullmatch(_SECRET_NAME, spec["secret_name"]):
            raise invalid_spec(f"{where}.{_BAD_SECRET_NAME}.")
        return spec


ANSIBLE_ACCESS = Kind(
    "AnsibleAccess",
    "Gives each chosen namespace an AWX user of its own, and a connection Secret. Only in the operator's namespace.",
    short_name="awxaccess",
    spec=_AccessSpec(
        Field("namespace_selector", MapOf(Text()), "Chooses the watched namespaces that have all these labels."),
        Field("namespaces", ListOf(Text(max_length=63)), "Chooses these namespaces. Use this or the selector."),
        Field("secret_name", Text(max_length=253), "The Secret to make in each namespace.", default="awx-access"),
        Field("roles", ListOf(GRANT), "The roles of each namespace's user. Any other is revoked."),
        Field(
            "approvals",
            Boolean(),
            "Sends the namespaces' AnsibleApprovals with `connection_secret`, so `roles` need not allow approving.",
        ),
        Field("rotate_after_days", Integer(1, 3650), "The age at which a token is replaced.", default=30),
        Field(
            "share_proxy_login",
            Boolean(),
            "Passes on the user and password in the `proxy` of `connection_secret`, which are otherwise left out.",
        ),
        Field(
            "connection_secret",
            Text(max_length=253),
            "The Secret in this namespace that holds AWX's address and a superuser's login.",
            required=True,
        ),
        *(field for field in COMMON_SPEC if field.name == "request_timeout"),
        Field("suspend", Boolean(), "Pauses the resource, and so also revocation. Deleting it still revokes."),
        rules=[
            Rule("has(self.namespace_selector) != has(self.namespaces)", _ONE_CHOICE),
            Rule("!has(self.namespace_selector) || size(self.namespace_selector) > 0", _EMPTY_SELECTOR),
            Rule(f"!has(self.secret_name) || self.secret_name.matches('{_SECRET_NAME}')", _BAD_SECRET_NAME),
        ],
    ),
    status=(
        *(field for field in COMMON_STATUS if field.name not in ("id", "url")),
        Field("namespaceCount", Integer(), "How many namespaces have a Secret with a live token."),
        Field("users", FreeForm(), "By username: the namespace, its Secret, the ids in AWX, and any failed step."),
        HANDLED_NUDGE,
    ),
    columns=(READY_COLUMN, REASON_COLUMN, Column("Namespaces", ".status.namespaceCount", "integer"), MESSAGE_COLUMN),
)
