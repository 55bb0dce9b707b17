"""Which AnsibleModuleCalls would call their module. What a module then does cannot be foretold."""

from belfry.api.objects.module_call import MODULE_CALL
from belfry.objects.reporting.differences import shown_values

from .pairs import Base, Pair
from .report import Entry, Message, Report
from .stage import Stage


def foretell_call(pair: Pair, base: Base, _: Stage, report: Report) -> None:
    if not pair.after or pair.after["spec"].get("suspend"):
        return
    spec = MODULE_CALL.spec.read(pair.after["spec"], "spec")
    called_at = pair.after.get("status", {}).get("calledGeneration")
    if base == "none" or pair.is_edited or (base == "cluster" and called_at != pair.after["metadata"]["generation"]):
        remarks = ["It is not called if the cluster has it with this spec already."] if base == "none" else []
        fields = shown_values({"args": spec.get("args", {})})
        report.changes.append(Entry(pair.subject, "call", f"awx.awx.{spec['module']}", fields, remarks=remarks))
        report.unknowns.append(Message(pair.subject, "ModuleCall", "What the module does in AWX cannot be foretold."))
