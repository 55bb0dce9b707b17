"""What an organization holds in Event-Driven Ansible, which deletes all of it along with the organization."""

from ....awx.client import Awx
from ....awx.server import EDA, GATEWAY
from ....documents import Json
from ....problems import PermanentError, Problem, TransientError
from ...reading.twins import ansible_id
from .records import ENDPOINTS


def eda_contents(awx: Awx, organization: Json) -> dict[str, list[Json]]:
    """By endpoint. `organization` is the gateway's record. Raises a Problem unless it is sure of the answer."""
    refusal = (
        f'Organization "{organization["name"]}" is not deleted, because Event-Driven Ansible would delete what it '
        "holds there, and Belfry cannot see what that is."
    )
    try:
        twin = next(awx.list(f"{EDA}organizations/", {"resource__ansible_id": ansible_id(organization)}), None)
        # Its lists leave out what the user may not see. Those who may delete an organization see all that is in it.
        if twin:
            return {each: list(awx.list(f"{each}/", {"organization": twin["id"]})) for each in ENDPOINTS}
        if awx.get(f"{GATEWAY}me/")["results"][0]["is_superuser"]:
            return {}
    except Problem as problem:
        sort = TransientError if isinstance(problem, TransientError) else PermanentError
        raise sort("ContentsUnknown", f"{refusal} {problem.message}") from None
    raise PermanentError("ContentsUnknown", f"{refusal} Use a superuser's token, or delete the organization by hand.")
