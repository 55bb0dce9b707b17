"""AnsibleModuleCall: one call of one awx.awx module for each generation."""

from copy import deepcopy

from .. import metrics, settings
from ..api.objects.module_call import MODULE_CALL
from ..api.triggers import TAKEN_AS_RUN
from ..conditions import Outcome, Phase
from ..documents import Json, quoted
from ..kube.client import Kube, KubeError
from ..kube.recreation import ANSWER_ANNOTATION, is_skipped, recreation_hold, remember_launch
from ..kube.resource import Gone, Resource
from ..problems import Problem, TransientError, invalid_spec
from ..slots import slot_released
from .executing.progress import attempt_digest
from .executing.retry import retry_record
from .reading.cluster_cache import ClusterCache
from .reading.context import ReconcileContext
from .reporting.review import SUSPENDED, Review
from .reporting.status import Reporter
from .secrets.fields import put

_CONNECTION_PREFIXES = ("controller_", "tower_", "aap_", "_ansible", "validate_certs", "request_timeout")
_RESULT_KEYS = ("changed", "id", "name", "status", "count")
_UNCONFIRMED = "so AWX may or may not have acted. Look there, and edit the spec to call the module again."


def review_call(context: ReconcileContext) -> Review:
    resource = context.resource
    status = resource.status
    if resource.deleting:
        return Review()
    if status.get("calledGeneration") == context.generation:
        if status.get("observedGeneration") == context.generation and status.get("isFinished"):
            return Review()
        message = f"The operator stopped in mid-call, {_UNCONFIRMED}"
        return Review(outcome=Outcome(Phase.STALLED, "CallUnconfirmed", message))
    if resource.spec.get("suspend"):
        return Review(outcome=SUSPENDED)
    try:
        if _why_taken_as_called(resource):
            return Review("to be taken as called")
        if "calledGeneration" not in status and (hold := recreation_hold(resource.kube, resource)):
            return Review(outcome=Outcome.of(hold))
        _read_call(context)
        context.reader.awx.get("me/")
    except Exception as error:
        return Review(problem=context.as_problem(error))
    return Review("ready to be called")


def make_call(kube: Kube, reference: Json) -> Json:
    context = ReconcileContext(Resource.live(kube, reference), ClusterCache(kube))
    reporter, review = Reporter(context), review_call(context)
    reporter.conclude(Review(outcome=_call(context, reporter)) if review.work else review)
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    return {"changed": bool(review.work)}


def _why_taken_as_called(resource: Resource) -> str:
    """A call that comes back from Git looks new although it was made before."""
    if settings.is_rebuilding() and "observedGeneration" not in resource.status:
        return "it was created while BELFRY_REBUILDING was set"
    is_new = "calledGeneration" not in resource.status
    return f"{ANSWER_ANNOTATION} is Skip" if is_new and is_skipped(resource.kube, resource) else ""


def _call(context: ReconcileContext, reporter: Reporter) -> Outcome:
    from .executing.user_module import UserModule

    if why := _why_taken_as_called(context.resource):
        context.findings["calledGeneration"] = context.generation
        return Outcome(Phase.READY, TAKEN_AS_RUN, f"Taken as called, because {why}. To call it, edit the spec.")
    name, arguments = _read_call(context)
    module = UserModule(context.reader.awx, arguments)
    try:
        remember_launch(context.resource)
    except (KubeError, TransientError) as error:
        return _failure(context, context.as_problem(error), has_written=False)
    reporter.report(Outcome(Phase.WORKING, "Calling", f"Calling awx.awx.{name}."), {})
    context.record({"calledGeneration": context.generation, "result": None, "id": None})
    try:
        with slot_released():
            result = module.run(name)
    except Gone:
        raise
    except Exception as error:
        return _failure(context, context.as_problem(error), module.has_written)
    kept = {key: result[key] for key in _RESULT_KEYS if isinstance(result.get(key), str | int)}
    number = kept.get("id") if isinstance(kept.get("id"), int) else None
    context.findings |= {"result": context.reader.awx.redactor.value(kept), "id": number, "retry": None}
    did = "changed AWX" if kept.get("changed") else "changed nothing"
    return Outcome(Phase.READY, "Called", f"awx.awx.{name} {did}.")


def _failure(context: ReconcileContext, problem: Problem, has_written: bool) -> Outcome:
    if not isinstance(problem, TransientError):
        return Outcome.of(problem)
    if has_written:
        return Outcome(Phase.STALLED, "CallUnconfirmed", f"{problem.message} That was in mid-call, {_UNCONFIRMED}")
    retry = retry_record(problem, attempt_digest("", []), context.resource.status.get("retry") or {})
    context.findings |= {"calledGeneration": None, "retry": retry}
    return Outcome.of(problem)


def _read_call(context: ReconcileContext) -> tuple[str, Json]:
    spec = MODULE_CALL.spec.read(deepcopy(context.resource.spec), "spec")
    arguments, from_secrets = spec.get("args", {}), spec.get("args_from", {})
    if refused := sorted(name for name in (*arguments, *from_secrets) if name.startswith(_CONNECTION_PREFIXES)):
        raise invalid_spec(f"spec.args may not set {quoted(refused)}. The connection comes from connection_secret.")
    for path, source in from_secrets.items():
        secret = context.cluster.secret(context.resource.namespace, source["name"])
        put(arguments, path.split("."), context.digests.take(secret, source["key"]), "args_from")
    context.reader.awx.redactor.add(context.digests.values)
    server = context.reader.awx.server
    # The module would succeed at the controller, where nobody logs in.
    if spec["module"] == "user" and "password" in arguments and server.home_of("users"):
        raise server.lacks("passwords that awx.awx.user can set", instead="Use an AnsibleUser.")
    return spec["module"], arguments
