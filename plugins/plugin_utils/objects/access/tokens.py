"""The tokens of the namespaces' users: making one, and telling which have to go."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from ...api.names import API_VERSION, FINISHED_LABEL
from ...api.runs import RUN_KINDS
from ...awx.client import Awx, AwxRefused
from ...documents import Json, digest, seconds_since
from ...kube.client import Kube, path_to
from ...problems import PermanentError

# A replaced token stays for this long. The kubelet needs about a minute to bring the new one to a running pod.
OVERLAP_SECONDS = 600
DAY_SECONDS = 24 * 3600
# A token that AWX lets expire is replaced after this share of its life at the latest.
LIFE_USED = 2 / 3
USERS_PER_REQUEST = 100


def tokens_endpoint(awx: Awx) -> str:
    if endpoint := awx.server.tokens_endpoint:
        return endpoint
    raise awx.server.lacks("tokens", instead="Give each namespace an AnsibleUser, and a Secret with its password.")


def read_tokens(awx: Awx, endpoint: str, user_ids: list[int]) -> dict[int, list[Json]]:
    """By user, oldest first. Each notes the `endpoint` that it came from."""
    tokens = defaultdict(list)
    for start in range(0, len(user_ids), USERS_PER_REQUEST):
        query = {"user__in": ",".join(map(str, user_ids[start : start + USERS_PER_REQUEST])), "order_by": "id"}
        for token in awx.list(f"{endpoint}/", query):
            tokens[token["user"]].append(token | {"endpoint": endpoint})
    return tokens


def stamp(token: Json, value: str) -> str:
    """Ties a value to AWX's record of it, which no longer shows it. The stamp is kept beside the value."""
    return digest(token["id"], token["user"], value)


def age(token: Json) -> float:
    return seconds_since(token["created"])


def is_usable(token: Json) -> bool:
    return seconds_since(token["expires"]) < 0 and "write" in token["scope"]


def is_due(token: Json, rotate_after_days: int) -> bool:
    life = age(token) - seconds_since(token["expires"])
    return age(token) >= min(rotate_after_days * DAY_SECONDS, life * LIFE_USED)


def revocable(
    tokens: list[Json], current: Json | None, last_delivered: int, is_held: Callable[[Json], bool]
) -> list[Json]:
    """A token newer than the last delivered one is left from a crash, or was made by the namespace, and goes at once.

    An older one goes once its successor has had time to arrive, unless `is_held` says otherwise of that successor.
    """
    delivered = [token for token in tokens if token["id"] <= last_delivered and is_usable(token)]
    replaced = [
        token
        for token, successor in pairwise(delivered)
        if token is not current and age(successor) >= OVERLAP_SECONDS and not is_held(successor)
    ]
    return [token for token in tokens if token not in delivered] + replaced


def has_run_from_before(kube: Kube, namespace: str, successor: Json) -> bool:
    """Whether a runner may still use an earlier token. An old-style runner reads its Secret only when it starts."""
    paths = (path_to(API_VERSION, kind, namespace) for kind in RUN_KINDS)
    return any(
        seconds_since(run["metadata"]["creationTimestamp"]) > age(successor) - OVERLAP_SECONDS
        for path in paths
        for run in kube.list(path, labels=f"!{FINISHED_LABEL}")
        if "k8sJob" in (status := run.get("status") or {}) and not status.get("isFinished")
    )


def make_token(admin: Awx, username: str, password: str, description: str) -> Json:
    """A token belongs to whoever asks for it, so this logs in as the user."""
    awx = Awx(replace(admin.connection, token="", username=username, password=password), timeout=admin.timeout)
    awx.server.answers |= admin.server.answers
    try:
        return awx.post(f"{tokens_endpoint(admin)}/", {"description": description, "scope": "write"})
    except AwxRefused as refusal:
        if refusal.status != 401:
            raise
    setting = "gateway_basic_auth_enabled" if admin.server.home_of("users") else "AUTH_BASIC_ENABLED"
    raise PermanentError(
        "PasswordLoginRefused",
        f"AWX refused the password that Belfry had just set, and only a user's own login can make its token. "
        f"Turn on the setting {setting}, and allow local users to log in.",
    )


def revoke(awx: Awx, token: Json) -> None:
    try:
        awx.delete(f"{token['endpoint']}/{token['id']}/")
    except AwxRefused as refusal:
        if refusal.status != 404:
            raise
