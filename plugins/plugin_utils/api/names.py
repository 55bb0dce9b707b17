"""The names that Belfry puts on objects in the cluster."""

GROUP = "tower.ansible.com"
VERSION = "v1alpha1"
API_VERSION = f"{GROUP}/{VERSION}"
MANAGER = "belfry"

FINALIZER = f"{GROUP}/cleanup"
# Changing this annotation makes the runtime reconcile the resource.
NUDGE_ANNOTATION = f"{GROUP}/reconcile"
# The runtime's own: it reconciles such a resource on a timer.
PERIOD_ANNOTATION = "ansible.sdk.operatorframework.io/reconcile-period"
# On an object in the runtime's cache, and never in the cluster: a restart need not reconcile it. See `kube/relay`.
UNCHANGED_LABEL = f"{GROUP}/unchanged"
# On a finished run, with its UID as the value. The watches' selector leaves these out.
FINISHED_LABEL = f"{GROUP}/finished"
# On a finished run, for the sweep, which reads only such a run's metadata.
STATE_LABEL = f"{GROUP}/state"
EXPIRY_ANNOTATION = f"{GROUP}/expires-at"
# On a finished run and on a runner Job: the generation of the run that it stands for.
GENERATION_ANNOTATION = f"{GROUP}/generation"
# On a runner Job and its pods, with the run's UID as the value.
RUN_LABEL = f"{GROUP}/run"
JOB_ID_LABEL = "tower_job_id"


def plural_of(kind: str) -> str:
    name = kind.lower()
    if name.endswith("y"):
        return name[:-1] + "ies"
    if name.endswith("ss"):
        return name + "es"
    return name if name.endswith("s") else name + "s"
