"""Making sure that the `limit` of a trigger's `limit_to` selects the object's host, and no other.

To Ansible a limit is a pattern, which a group of that name matches too. Only the job's inventory shows what it means.
"""

from belfry.api.triggers import LIMIT_TO_ANNOTATION, OBJECT_VARIABLE
from belfry.awx.client import Awx, AwxRefused
from belfry.awx.workflow_prompts import NARROWING, job_nodes
from belfry.documents import Json, first_of
from belfry.inventory.host import RESERVED_NAMES
from belfry.problems import PermanentError, TransientError
from belfry.runs.run import Run

from .request import LaunchRequest
from .workflow_prompts import readers_of

# `from_cluster` gives each host its object's UID in this variable.
_UID_VARIABLE = "k8s_uid"


def spare_variables(run: Run) -> list[str]:
    """With `limit_to`, a template need not know of the object's variable."""
    return [OBJECT_VARIABLE] if LIMIT_TO_ANNOTATION in run.annotations else []


def limited_to_object(awx: Awx, run: Run, spec: Json, request: LaunchRequest) -> LaunchRequest:
    """Raises a Problem unless the job is sure to reach no other host."""
    if LIMIT_TO_ANNOTATION not in run.annotations:
        return request
    described, limit = spec.get("extra_vars", {}).get(OBJECT_VARIABLE), ",".join(spec.get("limit", []))
    if not (described and limit):
        raise _unsafe(f"The run has lost the `limit` or the `{OBJECT_VARIABLE}` that its trigger gave it. Delete it.")
    names = [limit, *(_other_names(described) if run.annotations[LIMIT_TO_ANNOTATION] == "Name" else [])]
    hosts = {_host_in(awx, inventory, names, described["uid"]) for inventory in _inventories(awx, request, limit)}
    if hosts <= {limit}:
        return request
    # A job template or a workflow's node may have the run's limit as its own, and would then keep that.
    other = request._replace(body=request.body | {"limit": min(hosts)})
    if len(hosts) > 1 or "limit" not in request.body:
        raise _unsafe(f"The object's host is not {limit} everywhere, but {first_of(sorted(hosts))}. Give it one name.")
    _inventories(awx, other, min(hosts))
    return other


def _other_names(described: Json) -> list[str]:
    """`from_cluster` adds the kind to a name that is taken. An inventory that is kept by hand has the plain name."""
    names = (described["name"] + f"_{described['kind'].lower()}" * times for times in range(3))
    return [name for name in names if name not in RESERVED_NAMES]


def _inventories(awx: Awx, request: LaunchRequest, limit: str) -> set[int]:
    """The ids of those that the launch's jobs would run on. Refuses a workflow with a job that the limit misses."""
    if request.template_id is None:
        return {request.body["inventory"]}
    template = awx.get(request.path.removesuffix("launch/"))
    prompts = {field: request.body.get(field, template.get(field)) for field in NARROWING}
    if template["type"] == "job_template":
        return {prompts["inventory"]} if prompts["inventory"] else set()
    nodes = job_nodes(template["id"], prompts, readers_of(awx))
    if unknown := [node.title for node in nodes if node.template is None]:
        raise _unsafe(
            f"The limit may not reach these nodes of the workflow: {first_of(unknown)}. "
            "Give the AWX user the read role on their templates, so that Belfry can check."
        )
    if missed := [node.title for node in nodes if node.value("limit") != limit]:
        raise _unsafe(
            f"These nodes of the workflow would run on other hosts than {limit}: {first_of(missed)}. "
            "Set `ask_limit_on_launch` on their templates, and on any nested workflow above them."
        )
    return {node.value("inventory") for node in nodes} - {None}


def _host_in(awx: Awx, inventory_id: int, names: list[str], uid: str) -> str:
    """The name of the object's host. `names` are those that it may have, the likeliest first."""
    path, query = f"inventories/{inventory_id}/", {"name__in": ",".join(names)}
    try:
        inventory = awx.get(path)
        variables = {host["name"]: host["variables"] for host in awx.list(f"{path}hosts/", query)}
        groups = {group["name"] for group in awx.list(f"{path}groups/", query)}
    except AwxRefused as refusal:
        if refusal.status != 403:
            raise
        raise _unsafe(
            f"Belfry cannot check which hosts the limit {names[0]} selects, because the AWX user may not read "
            f"inventory {inventory_id}. Give it the read role on that inventory."
        ) from None
    title = f'Inventory "{inventory["name"]}"'
    own = [name for name in names if uid in variables.get(name, "")]
    # Beside a host that is another object's, one with a similar name and no UID is only a guess.
    is_taken = any(_UID_VARIABLE in text for text in variables.values())
    unclaimed = [] if is_taken else [name for name in names if name in variables]
    host = next(iter(own + unclaimed), names[0])
    if host in groups:
        raise _unsafe(f"{title} has a group named {host}, so the job would run on all of its hosts. Rename the group.")
    # A source may add the host in the sync that the launch starts. If it does not, the job matches no host.
    if own or unclaimed or (host not in variables and inventory.get("has_inventory_sources")):
        return host
    found = f"has a host {host}, but it stands for another object" if host in variables else f"has no host {host}"
    raise TransientError("HostNotInInventory", f"{title} {found}. Add this object's host, or correct `limit_to`.")


def _unsafe(message: str) -> PermanentError:
    return PermanentError("LimitUnsafe", message)
