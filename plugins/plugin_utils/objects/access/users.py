"""The namespaces' users in AWX. They are planned and written as an AnsibleUser's would be."""

import re
import secrets
from functools import cached_property

from ...api.names import API_VERSION
from ...documents import Json, digest
from ...kube.resource import Resource
from ...problems import PermanentError
from ..executing.awx_target import AwxTarget
from ..executing.executor import Execution, execute, known_ids
from ..plan import Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import declare
from ..planning.planner import plan_deletion, plan_unclaimed
from ..reading.context import ReconcileContext
from ..secrets.digests import SecretDigests
from .namespaces import NAMESPACE_NAME, cluster_id


def new_password() -> str:
    """The ending meets a rule that asks for each class of character."""
    return secrets.token_urlsafe(48) + "aA1!"


class Users:
    """A username says whose the user is, because it is the one field that users cannot change themselves.

    It follows from the cluster, the name of the AnsibleAccess and the UID of the namespace. So it differs between two
    clusters and for a namespace that was made again, and stays when the AnsibleAccess is restored from a backup.
    """

    def __init__(self, context: ReconcileContext) -> None:
        self._context = context
        resource = context.resource
        self._owner = (cluster_id(context.cluster.kube), resource.namespace, resource.name)
        self._suffix = f"-{digest(*self._owner)[:10]}"
        self._service = context.reader.awx.server.home_of("users")

    def name_for(self, namespace: str, uid: str) -> str:
        return f"belfry-{namespace}-{digest(uid)[:8]}{self._suffix}"

    def namespace_of(self, username: str) -> str | None:
        """None if the name is not one that this AnsibleAccess gives."""
        found = re.fullmatch(f"belfry-({NAMESPACE_NAME})-[0-9a-f]{{8}}{self._suffix}", username)
        return found[1] if found else None

    def mark(self, username: str) -> str:
        """The last name, which shows that Belfry made the user. It cannot be worked out from anything in AWX."""
        return f"Made by Belfry ({digest(*self._owner, username)})"

    @cached_property
    def namesakes(self) -> dict[str, Json]:
        """The users with such a name, whoever made them. Behind a gateway, these are the gateway's records."""
        rows = self._context.reader.awx.list(f"{self._service}users/", {"username__endswith": self._suffix})
        return {row["username"]: row for row in rows if self.namespace_of(row["username"])}

    def own(self, username: str, record: Json) -> Json | None:
        """The user that Belfry made under this name. Status still knows one whose name or mark was edited."""
        row = self.namesakes.get(username)
        if row and row["last_name"] == self.mark(username):
            return row
        if "userId" in record and not (row and row["id"] == record["userId"]):
            row = self._context.reader.by_id(f"{self._service}users", record["userId"])
        return row if row and (row["id"], row["created"]) == (record.get("userId"), record.get("userCreated")) else None

    def check_superuser(self) -> None:
        if not self._context.reader.awx.get(f"{self._service}me/")["results"][0]["is_superuser"]:
            raise PermanentError(
                "Forbidden",
                f"The login in {self._context.connection_secret} is not a superuser's, and AWX lets nobody else see "
                "or revoke other users' tokens. Put a superuser's token in it.",
            )

    def plan(self, username: str, user: Json | None, fields: Json) -> Plan:
        """`fields` are those of an AnsibleUser's spec.

        It does not ask whether an AnsibleUser claims the user, or a namespace could keep its roles by declaring one.
        """
        return plan_unclaimed(self._declared(username, user, fields), user_conflict(username))

    def plan_deletion(self, user: Json) -> Plan:
        return plan_deletion(self._declared(user["username"], user, {}))

    def write(self, username: str, row: Json | None, writes: list[Write], module: str = "") -> None:
        """Raises the Problem that a write has met. `module` is the awx.awx module that saves or deletes the user."""
        context, resource = self._context, self._context.resource

        def take_secret(name: str, key: str) -> str:
            return context.digests.take(context.cluster.secret(resource.namespace, name), key)

        modules = {"save": module, "delete": module}
        target = AwxTarget(
            context.reader.awx, f'user "{username}"', modules, resource.kube, resource.document, take_secret
        )
        execute(Execution(writes=writes, ids=known_ids(row)), target)

    def _declared(self, username: str, user: Json | None, fields: Json) -> AwxObject:
        context = self._context
        spec = {"connection_secret": context.connection_secret.name, "username": username, **fields}
        # This is how an AnsibleUser finds a record whose id it does not have.
        known = {"creating": {"name": user["username"], "host": context.connection.host, "scope": {}}} if user else {}
        document = {"apiVersion": API_VERSION, "kind": "AnsibleUser", "metadata": context.resource.metadata}
        resource = Resource(context.resource.kube, document | {"spec": spec, "status": known})
        return declare(resource, context.reader, context.cluster, SecretDigests({}, context.generation, ""))


def user_conflict(username: str) -> PermanentError:
    return PermanentError(
        "Conflict",
        f'AWX has a user "{username}" that Belfry did not make, and leaves alone. Delete or rename it there.',
    )
