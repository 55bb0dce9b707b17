"""What an organization holds in Event-Driven Ansible, which deletes all of it along with the organization."""

from ...awx.client import Awx
from ...awx.server import EDA, GATEWAY
from ...documents import Json
from ...problems import PermanentError, Problem, TransientError
from ..reading.twins import ansible_id

_CONTENTS = {
    "activations": "rulebook activation",
    "event-streams": "event stream",
    "projects": "project",
    "decision-environments": "decision environment",
    "eda-credentials": "credential",
}


def eda_contents(awx: Awx, organization: Json) -> list[str]:
    """`organization` is the gateway's record. Raises a Problem unless it is sure of the answer."""
    refusal = (
        f'Organization "{organization["name"]}" is not deleted, because Event-Driven Ansible would delete what it '
        "holds there, and Belfry cannot see what that is."
    )
    try:
        number = _id_at_eda(awx, organization)
        # Its lists leave out what the user may not see. Those who may delete an organization see all that is in it.
        if number is not None:
            return _held_by(awx, number)
        if awx.get(f"{GATEWAY}me/")["results"][0]["is_superuser"]:
            return []
    except Problem as problem:
        sort = TransientError if isinstance(problem, TransientError) else PermanentError
        raise sort("ContentsUnknown", f"{refusal} {problem.message}") from None
    raise PermanentError("ContentsUnknown", f"{refusal} Use a superuser's token, or delete the organization by hand.")


def _id_at_eda(awx: Awx, organization: Json) -> int | None:
    identifier = ansible_id(organization)
    # A version that lacks this filter ignores it.
    rows = awx.list(f"{EDA}organizations/", {"resource__ansible_id": identifier})
    return next((row["id"] for row in rows if row["resource"]["ansible_id"] == identifier), None)


def _held_by(awx: Awx, number: int) -> list[str]:
    """These lists have no filter for the organization, and give it in either of two forms."""
    return [
        f'{noun} "{row["name"]}" of Event-Driven Ansible'
        for endpoint, noun in _CONTENTS.items()
        for row in awx.list(f"{EDA}{endpoint}/")
        if (row.get("organization_id") or (row.get("organization") or {}).get("id")) == number
    ]
