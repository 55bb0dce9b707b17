"""The login that sends a decision, and the AWX user who must have launched the workflow."""

from typing import NamedTuple

from .. import settings
from ..api.access import ANSIBLE_ACCESS
from ..api.names import API_VERSION
from ..awx.client import Awx
from ..kube.client import path_to
from ..kube.resource import Resource
from ..objects.access.namespaces import choose
from ..objects.access.users import Users
from ..objects.reading.cluster_cache import ClusterCache
from ..objects.reading.context import ReconcileContext
from ..problems import PermanentError
from ..runs.run import Run


class Login(NamedTuple):
    awx: Awx
    username: str
    launcher: str


def login_for(run: Run) -> Login:
    if not (access := _lending_access(run)):
        # A run whose spec was edited keeps the Secret that it launched with.
        spec = run.spec | {"connection_secret": run.secret_name}
        awx = ReconcileContext(Resource(run.kube, run.document | {"spec": spec}), ClusterCache(run.kube)).reader.awx
        username = _username(awx)
        return Login(awx, username, launcher=username)
    spec = ANSIBLE_ACCESS.spec.read(access.spec, "spec")
    context = ReconcileContext(access, ClusterCache(run.kube))
    uid = choose(run.kube, spec).uids.get(run.namespace)
    if spec.get("suspend") or access.deleting or not uid:
        message = f'AnsibleAccess "{access.name}" is suspended, or no longer gives this namespace access.'
        raise PermanentError("Forbidden", message)
    awx = context.reader.awx
    return Login(awx, _username(awx), launcher=Users(context).name_for(run.namespace, uid))


def _lending_access(run: Run) -> Resource | None:
    """An AnsibleAccess with `approvals` whose status has the run's Secret. A mark on the Secret could be forged."""
    home, watched = settings.text("BELFRY_NAMESPACE"), settings.names("WATCH_NAMESPACE")
    if not home or (watched and home not in watched):
        return None
    for document in run.kube.list(path_to(API_VERSION, ANSIBLE_ACCESS.name, home)):
        access = Resource(run.kube, document)
        records = (access.status.get("users") or {}).values()
        made = {(each["namespace"], each["secret"]) for each in records if "secretUid" in each}
        if access.spec.get("approvals") and (run.namespace, run.secret_name) in made:
            return access
    return None


def _username(awx: Awx) -> str:
    return str(awx.get("me/")["results"][0]["username"])
