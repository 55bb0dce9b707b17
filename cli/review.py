"""`belfry review`: lint and diff for a pull request, in one comment that each push brings up to date."""

import argparse
from collections.abc import Callable
from pathlib import Path

from belfry.documents import shorten
from belfry.gc_tuning import collect_rarely
from belfry.problems import PermanentError, Problem

from . import diff
from .linting.findings import find_all
from .linting.output import summary, text_line
from .login import add_login_options, awx_host
from .manifests import DEFAULT_NAMESPACE, read_manifests
from .preview.output import MAX_MARKDOWN_LENGTH, as_markdown, code_block, fitted
from .reviewing.checkout import check_paths, head_commit, paths_at
from .reviewing.forges import Forge, forge_of_this_job
from .text import one_line

_EXAMPLES = """
    belfry review --base HEAD^1 manifests/
"""


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "In a job of GitHub Actions or GitLab CI: lint the manifests, compare them with AWX, and keep one comment on "
        "the pull request up to date. It exits with 1 for a finding, a refusal or an error, and with 0 for changes."
    )
    parser = add_parser("review", help="comment on a pull request", description=description, examples=_EXAMPLES)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders of the repository")
    parser.add_argument("--base", required=True, metavar="COMMIT", help="the commit that has the earlier manifests")
    parser.add_argument("-n", "--namespace", default=DEFAULT_NAMESPACE, help="for manifests that name none")
    add_login_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    collect_rarely()
    forge = forge_of_this_job()
    try:
        text, is_sound = _review(options, forge)
    except Problem as problem:
        # Otherwise the comment would go on showing the diff of an earlier commit.
        forge.show_error(problem.message)
        text, is_sound = f"### Belfry could not review this\n\n{_block([shorten(problem.message, 2000)])}\n", False
    topic = [options.namespace, *sorted(map(str, options.paths))]
    forge.publish(topic, f"{text}\nFor commit {head_commit()}.\n")
    return 0 if is_sound else 1


def _review(options: argparse.Namespace, forge: Forge) -> tuple[str, bool]:
    check_paths(options.paths)
    # A pull request may add a folder, or delete one.
    paths = [path for path in options.paths if path.exists()]
    manifests = read_manifests(paths, options.namespace)
    findings = find_all(manifests)
    forge.show_findings(findings, len(manifests.resources))
    linted = f"**{summary(findings, len(manifests.resources))}**"
    if findings:
        return f"### Mistakes in the manifests\n\n{linted}\n\n{_block(list(map(text_line, findings)))}\n", False
    with paths_at(options.base, options.paths) as (folder, earlier):
        if missing := [path for path in options.paths if path not in paths and folder / path not in earlier]:
            raise PermanentError("InvalidOptions", f"{missing[0]} is in neither commit. Correct the path.")
        if not awx_host(options) or forge.is_from_fork:
            why = "a pull request from a fork gets no login" if forge.is_from_fork else "AWX_HOST is not set"
            return f"### No mistakes in the manifests\n\n{linted} They were not compared with AWX: {why}.\n", True
        sides = {"paths": paths, "earlier": earlier or [Path("/dev/null")]}
        without_cluster = {"context": "", "kubeconfig": "", "prune": False, "selector": ""}
        report = diff.compare(argparse.Namespace(**vars(options) | sides | without_cluster, show_values=False))
    return as_markdown(report).replace(f"{folder}/", ""), not report.refusals


def _block(lines: list[str]) -> str:
    # To GitLab, a line that starts with a slash is a command.
    return code_block(fitted([f"! {one_line(line)}" for line in lines], MAX_MARKDOWN_LENGTH), "text")
