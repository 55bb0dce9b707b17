"""Looking at an AnsibleAccess: either there is work for a reconcile, or an outcome to report. Nothing here writes."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from ... import settings
from ...conditions import Outcome, Phase
from ...documents import Json, quoted
from ...kube.client import KubeError
from ...kube.resource import Gone, Resource
from ...problems import PermanentError, Problem, TransientError, pause_after
from ..context import ReconcileContext
from ..plan import listed
from ..retry import FIRST_PAUSE_SECONDS, problem_in, problem_record, standing_failure
from ..review import SUSPENDED, Review
from .connection_secrets import check_proxy
from .login import STEPS, Login
from .state import AccessState

# Most causes are in AWX's settings or the namespace, where Belfry does not see them change.
MAX_PAUSE_SECONDS = 300
MAX_NAMED_PROBLEMS = 5

NOT_KEPT = TransientError(
    "NotKept", "What Belfry wrote did not stay. Something else keeps changing the user or Secret."
)


@dataclass
class AccessReview(Review):
    # With `work`: by username, the steps to take.
    steps: dict[str, list[str]] = field(default_factory=dict)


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
    steps, records = {}, {}
    for login in logins:
        due, failed = _weigh_steps(login, taken.get(login.username, {}))
        if due:
            steps[login.username] = due
        if record := login.new_record():
            records[login.username] = record | ({"failed": failed} if failed else {})
    served = [login.namespace for login in logins if login.is_served and login.current_token]
    state.context.findings |= {"users": records or None, "namespaceCount": len(served)}
    if steps:
        work = [f"{login.namespace} needs {steps[login.username][0]}" for login in logins if login.username in steps]
        return AccessReview(listed(work), steps=steps)
    if state.resource.deleting:
        return AccessReview(problem=_combined([], [login for login in logins if login.username in records]))
    problems = list(state.choice.problems)
    try:
        check_proxy(state.context, state.shared_keys)
    except Problem as problem:
        problems.append(problem)
    if combined := _combined(problems, logins):
        return AccessReview(problem=combined)
    return AccessReview(outcome=_ready(state, served))


def _weigh_steps(login: Login, taken: Json) -> tuple[list[str], Json]:
    """Returns the steps that are due, and the records of those that have failed and are still needed."""
    due, failed, circumstances = [], {}, login.state.circumstances
    for step in STEPS:
        try:
            if not login.needs(step):
                continue
        except KubeError as refusal:
            login.problems.append(login.state.context.as_problem(refusal))
            continue
        record = login.record.get("failed", {}).get(step, {})
        if step in taken:
            record = _failure(taken[step], circumstances, record)
        if record:
            failed[step] = record
        if problem := standing_failure(record, circumstances):
            login.problems.append(problem)
        else:
            due.append(step)
    # A new user needs these next, which cannot be seen before it exists.
    return due + (["set_roles", "issue_tokens"] if "save_users" in due and not login.user else []), failed


def _failure(met: Json | None, circumstances: str, previous: Json) -> Json:
    """For a step that was taken and is still needed. If it `met` no problem, it gets one more pass without a pause."""
    problem, failures = problem_in(met) if met else NOT_KEPT, previous.get("failures", 0) + 1
    longest = MAX_PAUSE_SECONDS if met or previous else 0
    pause = pause_after(failures, problem, first=FIRST_PAUSE_SECONDS, longest=longest)
    after = f"{datetime.now(UTC) + timedelta(seconds=pause):%Y-%m-%dT%H:%M:%SZ}"
    return problem_record(problem) | {"circumstances": circumstances, "failures": failures, "after": after}


def _combined(general: list[Problem], logins: list[Login]) -> Problem | None:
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
    message = " ".join(sentences[:MAX_NAMED_PROBLEMS]) + (f" There are {more} more problems." if more > 0 else "")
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
