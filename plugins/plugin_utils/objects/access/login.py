"""One namespace's user, tokens and Secret, and the steps that they need. Nothing here writes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from ...awx.transport import NoReply, NotSent
from ...documents import Json
from ...kube.client import KubeError, path_to
from ...problems import PermanentError, Problem, TransientError
from ...reasons import Trait
from ..plan import Plan, Write
from ..planning.references import Missing
from ..reading.twins import not_at_controller
from . import tokens
from .connection_secrets import has_keys, maker_name, maker_of, token_in
from .state import AccessState, ReadOnce
from .users import new_password, user_conflict

# The steps are taken in this order. Whatever takes access away comes before what gives it.
DELETING_STEPS = ("delete_users", "delete_secrets")
STEPS = (*DELETING_STEPS, "save_users", "set_roles", "revoke_tokens", "issue_tokens", "update_secrets")


def is_revocation(write: Write) -> bool:
    """For a write of a user's roles."""
    return any(change.new is None for change in write.changes)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """Ends the block at a Problem. AWX's silence is passed on, because it says nothing about the spec."""
    try:
        yield
    except (NoReply, NotSent):
        raise
    except Problem:
        return


class Login:
    def __init__(self, state: AccessState, username: str) -> None:
        self.state = state
        self.username = username
        self.namespace = str(state.users.namespace_of(username))
        self.user = state.own_users.get(username)
        self.record = state.records.get(username, {})
        # What is wrong although no step has failed. It is whole once every step has been asked for.
        self.problems: list[Problem] = []
        # The Secret, if Belfry has made it. If it cannot be read, the namespace keeps its tokens and gets no new one.
        self.secret: Json | None = None
        self.is_secret_known = True
        self._plan = ReadOnce(self._read_plan)
        self.is_served = username in state.chosen and self._claim_secret()
        if not self.user and username in state.users.namesakes:
            self.is_served = False
            self.problems.append(user_conflict(username))

    def needs(self, step: str) -> bool:
        if self.namespace in self.state.choice.unreadable:
            return False
        match step:
            case "delete_users":
                return bool(self.user) and not self.is_served
            case "delete_secrets":
                return self.unwanted_secret is not None
            case "save_users":
                return self.is_served and bool(self.user_plan.writes) and (bool(self.user) or self._has_whole_plan)
        if not (self.is_served and self.user):
            return False
        match step:
            case "set_roles":
                return bool(self.roles_plan.writes)
            case "revoke_tokens":
                return bool(self.revocable_tokens)
            case "issue_tokens":
                return self.is_secret_known and self._needs_token()
        keys = self.state.shared_keys
        return bool(self.secret and self.current_token and not has_keys(self.secret, self.state.resource, keys))

    def revokes(self, step: str) -> bool:
        """For a step that is needed: whether it takes access away."""
        match step:
            case "save_users":
                # The user has been made a superuser or an auditor.
                return any(change.old is True for write in self.user_plan.writes for change in write.changes)
            case "set_roles":
                return any(map(is_revocation, self.roles_plan.writes))
        return step in (*DELETING_STEPS, "revoke_tokens")

    def new_record(self) -> Json | None:
        """For status. None once nothing of this login is left."""
        if self.namespace in self.state.choice.unreadable:
            return self.record or None
        secret = self.unwanted_secret or self.secret
        if not (self.is_served or self.user or secret):
            return None
        record: Json = {key: self.record[key] for key in ("secret", "secretUid") if key in self.record}
        if secret:
            record = {"secret": secret["metadata"]["name"], "secretUid": secret["metadata"]["uid"]}
        if self.user:
            record |= {"userId": self.user["id"], "userCreated": self.user["created"]}
        if self.user and self.is_served and self._last_delivered:
            record["tokenId"] = self._last_delivered
        return {"namespace": self.namespace, **record}

    @cached_property
    def unwanted_secret(self) -> Json | None:
        """Belfry's Secret in a namespace that is no longer chosen, or under a name that the spec no longer has."""
        wanted: str = self.state.spec["secret_name"]
        names: set[str] = {wanted, self.record.get("secret", wanted)}
        if self.namespace in self.state.choice.uids:
            names.remove(wanted)
        for name in sorted(names):
            try:
                secret = self.state.kube.get(path_to("v1", "Secret", self.namespace, name))
            except KubeError:
                # The operator's rights there have gone, usually with the namespace.
                continue
            if secret and self._is_own(secret) and "deletionTimestamp" not in secret["metadata"]:
                return secret
        return None

    @property
    def user_plan(self) -> Plan:
        return self._part_of_plan(roles=False)

    @property
    def roles_plan(self) -> Plan:
        return self._part_of_plan(roles=True)

    @cached_property
    def current_token(self) -> Json | None:
        """AWX's record of the token in the Secret, if that still works."""
        if not self.secret:
            return None
        value, stamp = token_in(self.secret)
        return next(
            (each for each in self._tokens if tokens.stamp(each, value) == stamp and tokens.is_usable(each)), None
        )

    @cached_property
    def revocable_tokens(self) -> list[Json]:
        def is_held(successor: Json) -> bool:
            # A run that never ends must not keep a token alive for ever.
            is_recent = tokens.age(successor) < self.state.spec["rotate_after_days"] * tokens.DAY_SECONDS
            return is_recent and tokens.has_run_from_before(self.state.kube, self.namespace, successor)

        strays = self.state.controller_tokens().get(self.user["id"], []) if self.user else []
        if not self.is_secret_known:
            return strays
        return strays + tokens.revocable(self._tokens, self.current_token, self._last_delivered, is_held)

    @property
    def _tokens(self) -> list[Json]:
        return self.state.tokens()[self.user["id"]] if self.user else []

    @property
    def _last_delivered(self) -> int:
        is_same_user = self.user and self.record.get("userCreated") == self.user["created"]
        recorded: int = self.record.get("tokenId", 0) if is_same_user else 0
        return max(recorded, self.current_token["id"] if self.current_token else 0)

    def _needs_token(self) -> bool:
        if self.current_token:
            return tokens.is_due(self.current_token, self.state.spec["rotate_after_days"])
        # Runs wait for a missing Secret, but fail on a missing role. So the first token comes after the roles.
        return bool(self._last_delivered) or (self._has_whole_plan and not self.roles_plan.writes)

    def _claim_secret(self) -> bool:
        """False if the Secret's name is taken."""
        name = self.state.spec["secret_name"]
        try:
            secret = self.state.kube.get(path_to("v1", "Secret", self.namespace, name))
        except KubeError as refusal:
            self.is_secret_known = False
            self.problems.append(self.state.context.as_problem(refusal))
            return True
        if secret and self._is_own(secret):
            self.secret = secret
            return True
        rival = maker_of(secret).rpartition("/")[2] if secret else self._earlier_maker(name)
        if not (secret or rival):
            return True
        whose = f'belongs to AnsibleAccess "{rival}"' if rival else "was not made by Belfry"
        cure = "Choose the namespace in only one of the two" if rival else "Delete it"
        self.problems.append(PermanentError("Conflict", f'Secret "{name}" {whose}. {cure}, or change secret_name.'))
        return False

    def _earlier_maker(self, name: str) -> str:
        """Deleting the Secret must not hand its name to another AnsibleAccess that also chooses the namespace."""
        return "" if self.record.get("secret") == name else self.state.secrets_of_others.get((self.namespace, name), "")

    def _is_own(self, secret: Json) -> bool:
        is_recorded = secret["metadata"]["uid"] == self.record.get("secretUid")
        return is_recorded or maker_of(secret) == maker_name(self.state.resource)

    def _part_of_plan(self, *, roles: bool) -> Plan:
        whole = self._plan()[0]
        return Plan(whole.found, [write for write in whole.writes if (write.step == "roles") == roles])

    @property
    def _has_whole_plan(self) -> bool:
        return self._plan()[1]

    def _read_plan(self) -> tuple[Plan, bool]:
        """Also says whether it covers every role. One role that cannot be granted must not stop everything else."""
        roles = self.state.spec.get("roles", [])
        try:
            plan = self._plan_for(roles)
            if plan.row and not plan.row["id"]:
                self.problems.append(TransientError("NotAtController", not_at_controller(f'user "{self.username}"')))
            return plan, not plan.row or bool(plan.row["id"])
        except (NoReply, NotSent):
            raise
        except Problem as problem:
            self.problems.append(problem)
        with _unless_refused():
            return self._plan_for([role for role in roles if self._names_an_object(role)]), False
        # Which roles are meant is unknown, but the user must still not stay a superuser.
        with _unless_refused():
            return self._plan_for(None), False
        return Plan(), False

    def _names_an_object(self, role: Json) -> bool:
        """Nobody can hold a role on what does not exist, so leaving such a role out revokes nothing."""
        try:
            self._plan_for([role])
        except Missing as missing:
            return not missing.has(Trait.UNRESOLVED_NAME)
        return True

    def _plan_for(self, roles: list[Json] | None) -> Plan:
        """None leaves the roles as they are."""
        fields = {
            "first_name": f"Namespace {self.namespace}",
            "last_name": self.state.users.mark(self.username),
            "is_superuser": False,
            "is_system_auditor": False,
        } | ({} if roles is None else {"roles": roles, "exclusive": True})
        return self.state.users.plan(
            self.username, self.user, fields | ({} if self.user else {"password": new_password()})
        )
