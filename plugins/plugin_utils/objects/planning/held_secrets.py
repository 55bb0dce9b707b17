"""Secret values that AWX had before Belfry came, and that Belfry therefore holds back."""

from copy import deepcopy

from ...api.names import GROUP
from ...conditions import Outcome, Phase
from ...documents import Json
from ...kube.resource import Resource
from ...problems import invalid_spec
from ..plan import Write, listed, names_of
from ..secrets.digests import ENCRYPTED, KEEP, SEND, UNSENT, SecretDigests
from ..secrets.references import holder_of

ANSWER_ANNOTATION = f"{GROUP}/secrets"


def answer_of(resource: Resource) -> str:
    answer = resource.annotations.get(ANSWER_ANNOTATION, "")
    if answer not in ("", SEND, KEEP):
        raise invalid_spec(f"The annotation {ANSWER_ANNOTATION} must be {SEND} or {KEEP}.")
    return answer


def withhold(writes: list[Write], digests: SecretDigests) -> None:
    """AWX replaces a map or a survey whole, and keeps the secrets for which it is sent its own placeholder."""
    for write in writes:
        if write.step == "survey":
            _match_questions(write.changes[0].old, write.changes[0].new, digests)
        if write.origin is None or not digests.held:
            continue
        write.body = deepcopy(write.body)
        for path in digests.held:
            if path[: len(write.origin)] == write.origin and (
                found := holder_of(write.body, path[len(write.origin) :])
            ):
                found[0][found[1]] = ENCRYPTED


def unsent_outcome(digests: SecretDigests, description: str) -> Outcome | None:
    unsent = names_of(path for path, state in digests.held.items() if state == UNSENT)
    if not unsent:
        return None
    return Outcome(
        Phase.STALLED,
        "SecretsNotSent",
        f"In AWX, {description} already has {listed(unsent)}. Belfry cannot tell whether the spec's value is newer, "
        f"and has not sent it. Annotate this resource with {ANSWER_ANNOTATION}={SEND} to overwrite AWX's value, or "
        f"with {ANSWER_ANNOTATION}={KEEP} to leave it until the Secret changes. Everything else matches the spec.",
    )


def _match_questions(stored: Json, wanted: Json, digests: SecretDigests) -> None:
    """A survey is compared by position, but AWX finds the default that it is to keep by the question's variable."""
    hidden = {each.get("variable") for each in stored.get("spec", []) if each.get("default") == ENCRYPTED}
    digests.held = {path: state for path, state in digests.held.items() if path[0] != "survey_spec"}
    for index, question in enumerate(wanted.get("spec", [])):
        is_secret = question.get("type") == "password" and question.get("default", ENCRYPTED) != ENCRYPTED
        if is_secret and question.get("variable") in hidden:
            digests.holds(("survey_spec", "spec", str(index), "default"), question["default"])
