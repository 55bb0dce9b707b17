"""Looking at an AnsibleAccess: either there is work for a reconcile, or an outcome to report. Nothing here writes."""

from collections import defaultdict
from dataclasses import dataclass, field

from ... import settings
from ...conditions import Outcome, Phase, condition_in
from ...documents import Json, quoted
from ...kube.resource import Gone, Resource
from ...problems import PermanentError, Problem, TransientError
from ..executing.retry import problem_in, problem_record
from ..plan import listed
from ..reading.context import ReconcileContext
from ..reporting.review import SUSPENDED, Review
from .connection_secrets import check_proxy
from .failures import Failures
from .login import Login
from .needs import Needs
from .state import AccessState

MAX_NAMED_PROBLEMS = 5


@dataclass
class AccessReview(Review):
    # With `work`: by username, the steps to take, the most urgent first.
    steps: dict[str, list[str]] = field(default_factory=dict)
    # With `work`: what status has to say until that is done, if it may not go on saying what it does.
    meanwhile: Outcome | None = None


def is_in_place(resource: Resource) -> bool:
    return resource.namespace == settings.text("BELFRY_NAMESPACE")


def is_swept(resource: Resource) -> bool:
    """One that is being deleted asks for its own reconciles."""
    return is_in_place(resource) and not (resource.deleting or resource.spec.get("suspend"))


def review_access(context: ReconcileContext, taken: dict[str, Json] | None = None) -> AccessReview:
    """`taken` has, by username, the steps that this reconcile has taken, each with its failure or None."""
    resource = context.resource
    if not is_in_place(resource):
        return AccessReview(problem=_misplaced())
    if resource.spec.get("suspend") and not resource.deleting:
        return AccessReview(outcome=SUSPENDED)
    try:
        return _review_logins(AccessState(context), taken or {})
    except Gone:
        raise
    except Exception as error:
        return AccessReview(problem=context.as_problem(error))


def _review_logins(state: AccessState, taken: dict[str, Json]) -> AccessReview:
    logins = [Login(state, username) for username in state.usernames]
    needs = Needs(logins, Failures(taken, state.circumstances))
    state.context.findings["users"] = needs.records or None
    if needs.steps:
        work = [f"{state.users.namespace_of(username)} needs {steps[0]}" for username, steps in needs.steps.items()]
        return AccessReview(listed(work), steps=needs.steps, meanwhile=_meanwhile(state, logins, needs))
    if needs.failed_reads and needs.unrevoked:
        return AccessReview(problem=_combined([], logins, needs.unrevoked))
    if needs.failed_reads:
        # Left as it is, the sweep knows it for AWX's silence, of which one bad moment changes no status.
        return AccessReview(problem=needs.failed_reads[0])
    served = [login.namespace for login in logins if login.is_served and login.current_token]
    state.context.findings["namespaceCount"] = len(served)
    if state.resource.deleting:
        left = [login for login in logins if login.username in needs.records]
        return AccessReview(problem=_combined([], left, needs.unrevoked))
    problems = list(state.choice.problems)
    try:
        check_proxy(state.context, state.shared_keys)
    except Problem as problem:
        problems.append(problem)
    if combined := _combined(problems, logins, needs.unrevoked):
        return AccessReview(problem=combined)
    return AccessReview(outcome=_ready(state, served))


def _meanwhile(state: AccessState, logins: list[Login], needs: Needs) -> Outcome | None:
    """Status that names a failure keeps doing so while the step is tried again."""
    if problem := _combined(list(state.choice.problems), logins, needs.unrevoked):
        return Outcome.of(problem)
    if needs.unrevoked and (_is_ready(state.resource) or not needs.is_retry):
        return Outcome(Phase.WORKING, "Revoking", _still_to_revoke(needs.unrevoked))
    return None


def _is_ready(resource: Resource) -> bool:
    return condition_in(resource.status, "Ready").get("status") == "True"


def _still_to_revoke(namespaces: list[str]) -> str:
    return f"Access is still to be revoked in: {listed(namespaces)}."


def _combined(general: list[Problem], logins: list[Login], unrevoked: list[str]) -> Problem | None:
    """One problem with the words of all. It has the reason of one that needs a person, if there is any."""
    namespaces: dict[str, list[str]] = defaultdict(list)
    for login in logins:
        for message in dict.fromkeys(problem.message for problem in login.problems):
            namespaces[message].append(f'"{login.namespace}"')
    sentences = [problem.message for problem in general]
    sentences += [f"For namespace {listed(names)}: {message}" for message, names in namespaces.items()]
    if not sentences:
        return None
    more = len(sentences) - MAX_NAMED_PROBLEMS
    problems = [*general, *(problem for login in logins for problem in login.problems)]
    first = min(problems, key=lambda problem: isinstance(problem, TransientError))
    sentences = ([_still_to_revoke(unrevoked)] if unrevoked else []) + sentences[:MAX_NAMED_PROBLEMS]
    message = " ".join(sentences) + (f" There are {more} more problems." if more > 0 else "")
    return problem_in(problem_record(first) | {"message": message})


def _ready(state: AccessState, served: list[str]) -> Outcome:
    name, watched = state.spec["secret_name"], settings.names("WATCH_NAMESPACE")
    message = f'Secret "{name}" is ready in: {listed(sorted(served))}.' if served else "No namespace is chosen."
    if watched and "namespace_selector" in state.spec:
        message += f" The selector sees only the namespaces that the operator watches: {quoted(watched)}."
    return Outcome(Phase.READY, "InSync", message, warning=not served)


def _misplaced() -> Problem:
    own, watched = settings.text("BELFRY_NAMESPACE"), settings.names("WATCH_NAMESPACE")
    unwatched = ", and add that namespace to WATCH_NAMESPACE" if watched and own not in watched else ""
    return PermanentError(
        "WrongNamespace",
        "An AnsibleAccess writes Secrets into other namespaces, so it counts only in the operator's own. "
        f'Have an administrator create it in "{own}"{unwatched}.',
    )
