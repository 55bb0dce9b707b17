"""Answering a workflow's approval, which `approve` and `deny` both do."""

import argparse
import sys

from belfry.api.approvals import ANSIBLE_APPROVAL
from belfry.api.names import API_VERSION
from belfry.api.runs import RUN_KINDS
from belfry.documents import Json
from belfry.problems import PermanentError
from belfry.runs.run import Run

from ..text import one_line, say
from .flags import add_cluster_flags, add_resource, add_wait_flags, not_empty
from .rights import may, own_name
from .session import Session, new_name, reference_to
from .states import state_of
from .waiting import Waiter, if_left, report

APPROVER_ROLE = "resource-operator-approver-role"


def add_decision_flags(parser: argparse.ArgumentParser) -> None:
    add_resource(parser, "RUN", RUN_KINDS)
    parser.add_argument("--approval", type=not_empty, metavar="ID", help="its id or name (default: the only one)")
    parser.add_argument("-m", "--comment", help="why, for the record")
    add_wait_flags(parser)
    add_cluster_flags(parser)


def decide(options: argparse.Namespace, decision: str) -> int:
    session = Session(options)
    run, user = session.find_run(options.resource), own_name(session.kube)
    if not may(session.kube, session.namespace, "create", ANSIBLE_APPROVAL.plural):
        message = f'{user} may not approve or deny in namespace "{session.namespace}".'
        raise PermanentError("Forbidden", f"{message} That takes a RoleBinding to the ClusterRole {APPROVER_ROLE}.")
    pending = _choose(run, options.approval)
    spec = {"run": run.name, "approval": pending["id"], "decision": decision, "by": user}
    approval = session.create(
        {
            "apiVersion": API_VERSION,
            "kind": ANSIBLE_APPROVAL.name,
            "metadata": {"name": new_name(f"{run.name[:35]}-{pending['id']}")},
            "spec": spec | ({"comment": options.comment} if options.comment else {}),
        }
    )
    if options.no_wait:
        print(reference_to(approval))
        return 0
    with if_left(f"The decision stands. For its result: {session.command('status', reference_to(approval))}"):
        Waiter(session, approval, options.timeout).until_ended()
    return report(approval)


def _choose(run: Run, typed: str | None) -> Json:
    pending: list[Json] = run.status.get("approvals") or []
    if not pending:
        raise PermanentError("NoSuchApproval", f"{reference_to(run)} waits for no approval. {state_of(run).message}")
    if len(pending) == 1 and not typed:
        return pending[0]
    listing = "\n".join(one_line(f"  {each['id']}  {each['name']}") for each in pending)
    if not typed and sys.stdin.isatty():
        say(f"{reference_to(run)} waits for these approvals:\n{listing}\nWhich one?")
        typed = sys.stdin.readline()
    typed = (typed or "").strip()
    chosen = [each for each in pending if str(each["id"]) == typed] or [
        each for each in pending if each["name"] == typed
    ]
    if len(chosen) != 1:
        message = f"Choose one of the approvals that {reference_to(run)} waits for, with --approval ID:"
        raise PermanentError("NoSuchApproval", f"{message}\n{listing}")
    return chosen[0]
