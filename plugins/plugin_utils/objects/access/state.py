"""An AnsibleAccess as the cluster and AWX have it now. Each thing is read once, when first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from ...api.access import ANSIBLE_ACCESS
from ...api.names import API_VERSION
from ...documents import Json, digest
from ...kube.client import path_to
from ...problems import Problem
from ..reading.context import ReconcileContext
from ..reading.twins import at_controller
from .connection_secrets import shared_keys
from .namespaces import Choice, choose
from .tokens import read_tokens, tokens_endpoint
from .users import Users

T = TypeVar("T")


class ReadOnce(Generic[T]):
    """Calls `read` when first asked. A Problem is kept like a result, so that nobody waits for it a second time."""

    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read
        self._results: list[T | Problem] = []

    def __call__(self) -> T:
        if not self._results:
            try:
                self._results.append(self._read())
            except Problem as problem:
                self._results.append(problem)
        if isinstance(result := self._results[0], Problem):
            raise result
        return result


class AccessState:
    """Making one raises the Problem, if any, that keeps Belfry from doing anything for any namespace."""

    def __init__(self, context: ReconcileContext) -> None:
        self.context = context
        self.resource = resource = context.resource
        self.kube = context.cluster.kube
        if resource.deleting:
            self.spec, self.choice = ANSIBLE_ACCESS.spec.read_only(resource.spec, "spec", "secret_name"), Choice()
        else:
            self.spec = ANSIBLE_ACCESS.spec.read(resource.spec, "spec")
            self.choice = choose(self.kube, self.spec)
        self.users = Users(context)
        self.users.check_superuser()
        if not resource.deleting:
            tokens_endpoint(context.reader.awx)
        # By username, the chosen namespaces.
        self.chosen = {self.users.name_for(name, uid): name for name, uid in self.choice.uids.items()}
        # Status that was copied from another cluster names that cluster's users.
        recorded = resource.status.get("users") or {}
        self.records: dict[str, Json] = {name: recorded[name] for name in recorded if self.users.namespace_of(name)}
        self.usernames = sorted({*self.chosen, *self.records, *self.users.namesakes})
        self.own_users = {
            name: user for name in self.usernames if (user := self.users.own(name, self.records.get(name, {})))
        }
        # What could make a step that has failed succeed.
        self.circumstances = digest(context.generation, context.connection_secret.version)
        self.tokens = ReadOnce(self._read_tokens)
        self.controller_tokens = ReadOnce(self._read_controller_tokens)

    def _read_tokens(self) -> dict[int, list[Json]]:
        awx = self.context.reader.awx
        ids = [user["id"] for name, user in self.own_users.items() if name in self.chosen]
        return read_tokens(awx, tokens_endpoint(awx), ids)

    def _read_controller_tokens(self) -> dict[int, list[Json]]:
        """By the gateway's id of the user. Up to AAP 2.6 the controller issues tokens too, but never to Belfry."""
        reader = self.context.reader
        if not (reader.awx.server.home_of("users") and reader.awx.server.has("tokens")):
            return {}
        ids = {
            twin["id"]: user["id"]
            for name, user in self.own_users.items()
            if name in self.chosen and (twin := at_controller(reader, "users", user))
        }
        return {ids[user]: tokens for user, tokens in read_tokens(reader.awx, "tokens", list(ids)).items()}

    @cached_property
    def shared_keys(self) -> dict[str, str]:
        return shared_keys(self.context, share_proxy_login=bool(self.spec.get("share_proxy_login")))

    @cached_property
    def secrets_of_others(self) -> dict[tuple[str, str], str]:
        """By a Secret's namespace and name, the other AnsibleAccess that has made it."""
        others = self.kube.list(path_to(API_VERSION, ANSIBLE_ACCESS.name, self.resource.namespace))
        return {
            (record["namespace"], record["secret"]): other["metadata"]["name"]
            for other in others
            if other["metadata"]["uid"] != self.resource.uid
            for record in ((other.get("status") or {}).get("users") or {}).values()
            if "secretUid" in record
        }
