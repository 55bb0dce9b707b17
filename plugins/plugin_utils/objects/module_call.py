"""AnsibleModuleCall: one call of one awx.awx module for each generation."""

from copy import deepcopy

from ..api.objects.module_call import MODULE_CALL
from ..conditions import Outcome, Phase
from ..documents import Json, quoted
from ..kube.resource import Gone
from ..problems import Passing, Problem, invalid_spec
from .retry import retry_record, standing_failure
from .secret_fields import put
from .session import SUSPENDED, Session

_CONNECTION_PREFIXES = ("controller_", "tower_", "aap_", "_ansible", "validate_certs", "request_timeout")
_RESULT_KEYS = ("changed", "id", "name", "status", "count")
_UNCONFIRMED = "so AWX may or may not have acted. Look there, and edit the spec to call the module again."


class ModuleCall(Session):
    """Has the interface of a Reconciler."""

    wait_seconds = 0

    @property
    def is_done(self) -> bool:
        status = self.resource.status
        return status.get("calledGeneration") == status.get("observedGeneration") == self.generation and bool(
            status.get("isFinished")
        )

    def review(self) -> str:
        if self.resource.deleting:
            return ""
        if self.is_done:
            self._tidy()
        elif self.resource.status.get("calledGeneration") == self.generation:
            # In the sweep, the call may simply be under way.
            if not self.in_sweep:
                self._finish(
                    Outcome(Phase.STALLED, "CallUnconfirmed", f"The operator stopped in mid-call, {_UNCONFIRMED}")
                )
        elif self.resource.spec.get("suspend"):
            self._finish(SUSPENDED)
        else:
            try:
                self._read_call()
                self.view.awx.get("me/")
                if self.in_sweep and (failure := standing_failure(self.resource.status.get("retry") or {}, "")):
                    raise failure
            except Exception as error:
                return self.fail(self.problem_of_review(error))
            return "ready to be called"
        return ""

    def apply(self) -> None:
        if not self.review():
            return
        from .user_module import UserModule

        name, arguments = self._read_call()
        module = UserModule(self.view.awx, arguments)
        self.report(Outcome(Phase.WORKING, "Calling", f"Calling awx.awx.{name}."))
        self.record({"calledGeneration": self.generation, "result": None, "id": None})
        try:
            result = module.run(name)
        except Gone:
            raise
        except Exception as error:
            self._finish(self._failure(self.as_problem(error), module.has_written))
            return
        kept = {key: result[key] for key in _RESULT_KEYS if isinstance(result.get(key), str | int)}
        number = kept.get("id") if isinstance(kept.get("id"), int) else None
        self.findings |= {"result": self.view.awx.redactor.value(kept), "id": number, "retry": None}
        did = "changed AWX" if kept.get("changed") else "changed nothing"
        self._finish(Outcome(Phase.READY, "Called", f"awx.awx.{name} {did}."))

    def fail(self, problem: Problem) -> str:
        self._finish(Outcome.of(problem))
        return ""

    def _failure(self, problem: Problem, has_written: bool) -> Outcome:
        if not isinstance(problem, Passing):
            return Outcome.of(problem)
        if has_written:
            return Outcome(Phase.STALLED, "CallUnconfirmed", f"{problem.message} That was in mid-call, {_UNCONFIRMED}")
        retry = retry_record(problem, "", self.resource.status.get("retry") or {})
        self.findings |= {"calledGeneration": None, "retry": retry}
        return Outcome.of(problem)

    def _read_call(self) -> tuple[str, Json]:
        spec = MODULE_CALL.spec.read(deepcopy(self.resource.spec), "spec")
        arguments, from_secrets = spec.get("args", {}), spec.get("args_from", {})
        if refused := sorted(name for name in (*arguments, *from_secrets) if name.startswith(_CONNECTION_PREFIXES)):
            raise invalid_spec(f"spec.args may not set {quoted(refused)}. The connection comes from connection_secret.")
        for path, source in from_secrets.items():
            secret = self.surroundings.secret(self.resource.namespace, source["name"])
            put(arguments, path.split("."), self.ledger.take(secret, source["key"]), "args_from")
        self.view.awx.redactor.add(self.ledger.values)
        return spec["module"], arguments

    def _finish(self, outcome: Outcome) -> None:
        self.report(outcome)
        self._tidy()

    def _tidy(self) -> None:
        """A call leaves nothing to clean up, and the runtime adds the finalizer before every reconcile."""
        if not self.in_sweep:
            self.resource.mark(drop_finalizer=True)
