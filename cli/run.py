"""`belfry run`: launch a template, and print its output."""

import argparse
from collections.abc import Callable

from belfry.api.names import API_VERSION
from belfry.api.runs import ANSIBLE_JOB, ANSIBLE_WORKFLOW
from belfry.documents import Json
from belfry.objects.exporting.manifest_text import as_yaml
from belfry.problems import PermanentError

from .cluster.flags import add_cluster_flags, add_wait_flags, not_empty
from .cluster.output import start
from .cluster.session import Session, new_name
from .cluster.variables import extra_vars

_EXAMPLES = """
    belfry run 'Patch web' --limit web1,web2 --check --diff
    belfry run Release --workflow -e version=1.4.0 -e @site.yaml
    belfry run 'Migrate database' --vars-from secret/db --dry-run > migrate.yaml
"""
# The fields that only a job has, and their flags.
_JOB_FLAGS = {
    "job_type": "--check",
    "diff_mode": "--diff",
    "verbosity": "-v",
    "forks": "--forks",
    "credentials": "--credential",
}


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Create a run, print its output as it comes, and exit with 0 if it succeeds and 1 if not. "
        "Ctrl-C leaves the job running."
    )
    parser = add_parser("run", help="launch a template and follow it", description=description, examples=_EXAMPLES)
    parser.add_argument("template", type=not_empty, metavar="TEMPLATE", help="the job template's name in AWX")
    parser.add_argument("--workflow", action="store_true", help="TEMPLATE is a workflow")
    parser.add_argument("--organization", type=_name_or_id, metavar="NAME", help="picks among templates of one name")
    parser.add_argument("--name", type=not_empty, help="the run's (default: the template's, with a random end)")
    parser.add_argument(
        "--connection-secret", type=not_empty, default="awx-access", metavar="NAME", help="(default: %(default)s)"
    )
    parser.add_argument("--dry-run", action="store_true", help="print the manifest, and create nothing")
    add_wait_flags(parser, "0")
    prompts = parser.add_argument_group("prompts", "The template has to prompt for each of these.")

    def add_repeatable(*flags: str, metavar: str, help: str, type: Callable[[str], object] = not_empty) -> None:
        prompts.add_argument(*flags, action="append", default=[], type=type, metavar=metavar, help=help)

    add_repeatable("-e", "--extra-vars", metavar="VARS", help="NAME=VALUE, @FILE, or a map in YAML or JSON")
    add_repeatable("--vars-from", metavar="KIND/NAME", help="each key of a secret or configmap", type=_source)
    add_repeatable("-l", "--limit", metavar="HOSTS", help="only these hosts or patterns")
    add_repeatable("-t", "--tags", metavar="TAGS", help="only the tasks with these tags")
    add_repeatable("--skip-tags", metavar="TAGS", help="not the tasks with these tags")
    add_repeatable("--credential", metavar="NAME", help="a credential to add", type=_name_or_id)
    prompts.add_argument("-i", "--inventory", type=_name_or_id, metavar="NAME", help="another inventory")
    prompts.add_argument("--scm-branch", type=not_empty, metavar="REF", help="a branch, tag or commit")
    prompts.add_argument("-C", "--check", action="store_true", help="change nothing on the hosts")
    prompts.add_argument("-D", "--diff", action="store_true", help="show what changes in files")
    prompts.add_argument("--forks", type=int, metavar="N", help="how many hosts to work on at once")
    prompts.add_argument("-v", "--verbose", action="count", help="more output, up to -vvvvv")
    add_cluster_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    manifest = _manifest(options)
    if not options.dry_run:
        return start(Session(options), manifest, wait=not options.no_wait, timeout=options.timeout)
    print(as_yaml(manifest), end="")
    return 0


def _manifest(options: argparse.Namespace) -> Json:
    kind = ANSIBLE_WORKFLOW if options.workflow else ANSIBLE_JOB
    given = {
        "connection_secret": options.connection_secret,
        "workflow_template_name" if options.workflow else "job_template_name": options.template,
        "organization": options.organization,
        "inventory": options.inventory,
        "limit": ",".join(options.limit),
        "job_tags": ",".join(options.tags),
        "skip_tags": ",".join(options.skip_tags),
        "scm_branch": options.scm_branch,
        "job_type": "check" if options.check else None,
        "diff_mode": options.diff or None,
        "verbosity": options.verbose,
        "forks": options.forks,
        "credentials": options.credential,
        "extra_vars_from": options.vars_from,
        "extra_vars": extra_vars(options.extra_vars),
    }
    spec = {field: value for field, value in given.items() if value not in (None, "", [], {})}
    if options.workflow and (flags := [flag for field, flag in _JOB_FLAGS.items() if field in spec]):
        raise PermanentError("InvalidOptions", f"AWX takes no {' and no '.join(flags)} for a workflow.")
    kind.spec.read(spec, "spec")
    metadata = {"name": options.name or new_name(options.template)}
    metadata |= {"namespace": options.namespace} if options.namespace else {}
    return {"apiVersion": API_VERSION, "kind": kind.name, "metadata": metadata, "spec": spec}


def _name_or_id(text: str) -> str | int:
    return int(text) if not_empty(text).isdecimal() else text


def _source(text: str) -> Json:
    kind, _, name = text.partition("/")
    field = {"secret": "secret_ref", "configmap": "config_map_ref", "cm": "config_map_ref"}.get(kind.lower())
    if not (field and name):
        raise argparse.ArgumentTypeError("write secret/NAME or configmap/NAME")
    return {field: {"name": name}}
