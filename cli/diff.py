"""`belfry diff`: what applying some manifests would do in AWX."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from belfry import settings
from belfry.api.objects import ENDPOINTS
from belfry.gc_tuning import collect_rarely
from belfry.kube.client import Kube
from belfry.problems import PermanentError, Problem

from .check_input import list_resources, open_cluster
from .login import add_login_options
from .manifests import DEFAULT_NAMESPACE, STANDARD_INPUT, Manifests, read_manifests
from .preview.comparison import Comparison
from .preview.output import as_json, as_markdown, as_text
from .preview.pairs import Pair, key_of, pair_with_cluster, pair_with_files, pair_with_itself
from .preview.progress import progress
from .preview.report import Message, Report, Subject

# 1 is an error or a refusal, and 2 is argparse's.
EXIT_CHANGES = 3
_EXAMPLES = """
    belfry diff manifests/ --prune
    belfry diff new/ --from old/ --output markdown
"""
_NO_BASE = (
    "What was declared before is unknown, so removals, renames, deletions and changed secrets are missing, and a "
    "renamed object shows as new. Give --from, or a cluster."
)


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    summary = "show what applying manifests would do in AWX"
    description = (
        f"Show what applying manifests would do in AWX. It only reads. It exits with 0 for no change, {EXIT_CHANGES} "
        "for changes or if one may be hidden, and 1 for an error or a manifest that would be refused."
    )
    parser = add_parser("diff", help=summary, description=description, examples=_EXAMPLES)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files, folders, or - for standard input")
    parser.add_argument(
        "--from",
        dest="earlier",
        action="append",
        type=Path,
        metavar="OLD_PATH",
        help="the manifests before the change; may be repeated (default: the resources in the cluster)",
    )
    parser.add_argument("-o", "--output", choices=("text", "markdown", "json"), default="text")
    parser.add_argument(
        "--show-values", action="store_true", help="also print the variables and inputs that only AWX has, but secrets"
    )
    parser.add_argument("-n", "--namespace", help="for manifests that name none (default: the kubeconfig's)")
    cluster = parser.add_argument_group("cluster", "Without --from, the change is compared with the cluster.")
    cluster.add_argument("--context", default="", help="the kubeconfig's context (default: the current one)")
    cluster.add_argument("--kubeconfig", default="", metavar="FILE", help="(default: KUBECONFIG, or ~/.kube/config)")
    cluster.add_argument("--prune", action="store_true", help="take the resources that the input lacks as deleted")
    cluster.add_argument("-l", "--selector", default="", help="with --prune: only those with these labels")
    add_login_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    _check_options(options)
    collect_rarely()
    report = compare(options)
    if options.output == "text":
        print(as_text(report, colour=sys.stdout.isatty() and not settings.text("NO_COLOR")), end="")
    else:
        print(as_json(report) if options.output == "json" else as_markdown(report), end="")
    return 1 if report.refusals else EXIT_CHANGES if report.changes or report.unknowns else 0


def compare(options: argparse.Namespace) -> Report:
    report = Report()
    kube, namespace = (None, DEFAULT_NAMESPACE) if options.earlier else _cluster(options, report)
    namespace = options.namespace or namespace
    manifests = read_manifests(options.paths, namespace)
    earlier = _read_earlier(options.earlier, namespace, report) if options.earlier else None
    report.resources = len(manifests.resources)
    if manifests.unreadable:
        # A resource in such a file would pass for a deleted one.
        report.refusals += [Message(Subject("", "", "", at), "Unreadable", why) for at, why in manifests.unreadable]
        return report
    _check_something_is_given(options, manifests, earlier)
    pairs = pair_with_files(manifests, earlier, report) if earlier else None
    if kube and pairs is None:
        pairs = _pair_with_cluster(kube, namespace, manifests, options, report)
    if pairs is None:
        kube, pairs = None, pair_with_itself(manifests, report)
    objects = [pair for pair in pairs if pair.subject.kind in ENDPOINTS]
    with progress(sum(1 + bool(pair.before) for pair in objects)) as advance:
        Comparison(manifests, earlier, kube, options).fill(report, pairs, advance)
    return report


def _needs_cluster(options: argparse.Namespace) -> bool:
    return bool(options.context or options.kubeconfig or options.prune)


def _check_options(options: argparse.Namespace) -> None:
    if options.earlier and (_needs_cluster(options) or options.selector):
        raise PermanentError(
            "InvalidOptions", "--context, --kubeconfig, --prune and -l are about a cluster. Give them or --from."
        )
    if options.selector and not options.prune:
        raise PermanentError("InvalidOptions", "-l chooses what --prune deletes. Add --prune.")
    if STANDARD_INPUT in options.paths and STANDARD_INPUT in (options.earlier or ()):
        raise PermanentError("InvalidOptions", "Standard input can be only one of the two sides. Put one in a file.")


def _read_earlier(paths: list[Path], namespace: str, report: Report) -> Manifests:
    if missing := [path for path in paths if path != STANDARD_INPUT and not path.exists()]:
        cure = "Correct the path. If nothing was declared before, give an empty folder or /dev/null."
        raise PermanentError("InvalidOptions", f"--from {missing[0]} does not exist. {cure}")
    earlier = read_manifests(paths, namespace)
    for place, why in earlier.unreadable:
        if not place.document:
            raise PermanentError("Unreadable", f"--from cannot be used, because of {place}: {why}")
        # The change may be the one that corrects it.
        text = f"It cannot have been applied, so what was declared before is unknown. {why}"
        report.unknowns.append(Message(Subject("", "", "", place), "EarlierSpecUnknown", text))
    return earlier


def _check_something_is_given(options: argparse.Namespace, manifests: Manifests, earlier: Manifests | None) -> None:
    """An empty pipe is what a failed `kustomize build` leaves. An empty folder is how the last resource is deleted."""
    is_deletion = ((earlier and earlier.resources) or options.prune) and STANDARD_INPUT not in options.paths
    if not (manifests.resources or is_deletion):
        cure = "Name the folder that has the manifests, or check the command that prints them."
        raise PermanentError("NothingToCompare", f"Found no resource of tower.ansible.com. {cure}")


def _cluster(options: argparse.Namespace, report: Report) -> tuple[Kube | None, str]:
    try:
        return open_cluster(options, "Set KUBECONFIG or --context, or give --from.")
    except Problem:
        if _needs_cluster(options):
            raise
        report.unknowns.append(Message(None, "NoBase", _NO_BASE))
        return None, DEFAULT_NAMESPACE


def _pair_with_cluster(
    kube: Kube, namespace: str, manifests: Manifests, options: argparse.Namespace, report: Report
) -> list[Pair] | None:
    namespaces = sorted({str(each.document["metadata"]["namespace"]) for each in manifests.resources}) or [namespace]
    kinds = {each.document["kind"] for each in manifests.resources}
    try:
        resources = [each for name in namespaces for each in list_resources(kube, name, needed=kinds)]
        chosen = resources
        if options.selector:
            chosen = [each for name in namespaces for each in list_resources(kube, name, options.selector, kinds)]
    except Problem as problem:
        if _needs_cluster(options):
            raise
        report.unknowns.append(Message(None, "NoBase", f"{_NO_BASE} {problem.message}"))
        return None
    # What has an owner, such as a trigger's run, comes from no manifest.
    declared = {key_of(each) for each in chosen if not each["metadata"].get("ownerReferences")}
    lacking = declared - {key_of(each.document) for each in manifests.resources}
    if lacking and not options.prune:
        text = f"The cluster has {len(lacking)} resources that the input lacks. They stay, unless you give --prune."
        report.notes.append(Message(None, "NotPruned", text))
    return pair_with_cluster(manifests, resources, lacking if options.prune else set(), report)
