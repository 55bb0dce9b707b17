"""What each step of an AnsibleAccess writes for one namespace."""

from collections.abc import Callable, Iterable
from functools import partial

from ...problems import Problem, TransientError
from ..executing.retry import asked_pause
from . import tokens
from .connection_secrets import delete_secret, maker_name, token_in, write_secret
from .login import Login, is_revocation
from .namespaces import is_still_chosen
from .users import new_password


def delete_user(login: Login, module: str) -> None:
    """Revoking its tokens would not do: whoever has held one may have made others, or set a password."""
    assert login.user
    users = login.state.users
    plan = users.plan_deletion(login.user)
    users.write(login.username, plan.row, plan.writes, module)
    login.state.resource.event("AccessRevoked", f"Deleted {_described(login)}, with all its tokens.")


def delete_unwanted_secret(login: Login, _module: str) -> None:
    assert login.unwanted_secret
    delete_secret(login.state.resource.kube, login.unwanted_secret)


def save_user(login: Login, module: str) -> None:
    login.state.users.write(login.username, login.user_plan.row, login.user_plan.writes, module)
    if login.user:
        login.state.resource.event("DriftRepaired", f"Set back what was changed of {_described(login)}.")
    else:
        login.state.resource.event("Created", f"Created {_described(login)}.")


def set_roles(login: Login, _module: str) -> None:
    revocations = [[each] for each in login.roles_plan.writes if is_revocation(each)]
    grants = [each for each in login.roles_plan.writes if not is_revocation(each)]
    write = partial(login.state.users.write, login.username, login.roles_plan.row)
    _try_all(partial(write, writes) for writes in [*revocations, grants])
    login.state.resource.event("Updated", f"Gave {_described(login)} exactly the roles in the spec.")


def revoke_tokens(login: Login, _module: str) -> None:
    _try_all(partial(tokens.revoke, login.state.context.reader.awx, token) for token in login.revocable_tokens)
    ids = ", ".join(str(token["id"]) for token in login.revocable_tokens)
    login.state.resource.event("TokenRevoked", f"Revoked token {ids} of {_described(login)}.")


def issue_token(login: Login, _module: str) -> None:
    """The password lives only in this call. If the token does not reach the Secret, the next look revokes it."""
    state, password = login.state, new_password()
    # With the token, the namespace can edit the user's mark. From then on only this record shows who made the user.
    record = login.record | (login.new_record() or {})
    state.context.record({"users": state.resource.status.get("users", {}) | {login.username: record}})
    plan = state.users.plan(login.username, login.user, {"password": password})
    state.users.write(login.username, plan.row, plan.writes)
    description = f"For namespace {login.namespace}, from AnsibleAccess {maker_name(state.resource)}"
    token = tokens.make_token(state.context.reader.awx, login.username, password, description)
    _write_secret(login, token["token"], tokens.stamp(token, token["token"]))
    state.resource.event("TokenIssued", f"Put token {token['id']} of {_described(login)} into its Secret.")


def update_secret(login: Login, _module: str) -> None:
    assert login.secret
    _write_secret(login, *token_in(login.secret))
    login.state.resource.event("Updated", f'Brought the Secret in namespace "{login.namespace}" up to date.')


def _write_secret(login: Login, token: str, stamp: str) -> None:
    state, namespace = login.state, login.namespace
    if not is_still_chosen(state.resource.kube, state.spec, namespace, state.choice.uids[namespace]):
        raise TransientError("NamespaceNotFound", "It was deleted or relabelled while its Secret was being written.")
    keys = state.shared_keys | {"token": token}
    write_secret(state.resource, namespace, state.spec["secret_name"], login.secret, keys, stamp)


def _try_all(writes: Iterable[Callable[[], None]]) -> None:
    """Raises the first Problem, but only after the other writes have been tried."""
    problems: list[Problem] = []
    for write in writes:
        try:
            write()
        except Problem as problem:
            problems.append(problem)
            if asked_pause(problem) or sum(each.reason == "AwxUnreachable" for each in problems) > 1:
                raise
    if problems:
        raise problems[0]


def _described(login: Login) -> str:
    return f'user "{login.username}" of namespace "{login.namespace}"'


WRITES: dict[str, Callable[[Login, str], None]] = {
    "delete_users": delete_user,
    "delete_secrets": delete_unwanted_secret,
    "save_users": save_user,
    "set_roles": set_roles,
    "revoke_tokens": revoke_tokens,
    "issue_tokens": issue_token,
    "update_secrets": update_secret,
}
