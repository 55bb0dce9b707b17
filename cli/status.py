"""`belfry status`: what is not Ready and why, or how one resource stands."""

import argparse
import contextlib
import json
import sys
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from belfry.documents import Json, first_of
from belfry.kube.resource import Resource
from belfry.problems import PermanentError, TransientError
from rich.console import Group, RenderableType
from rich.live import Live
from rich.text import Text

from .cluster.details import details_of
from .cluster.display import STYLES, console_for, words
from .cluster.flags import add_cluster_flags, add_resource, add_timeout_flag
from .cluster.overview import causes_among
from .cluster.session import KINDS, Session
from .cluster.states import state_of
from .cluster.tree import draw
from .cluster.waiting import Waiter
from .text import say

OVERVIEW_SECONDS = 5.0
_EXAMPLES = """
    belfry status -A
    belfry status trigger/patch --watch
    belfry status release-42 --output json
"""


class View(NamedTuple):
    data: Json
    # Drawing costs more than all else, and JSON does without.
    draw: Callable[[], RenderableType]


def add_command(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    description = (
        "Show everything that is not Ready, under the cause that it waits for. For one resource, show a tree of its "
        "runs, jobs and dependencies. --watch on one resource ends with 0 once it is Ready, and with 1 if it fails."
    )
    parser = add_parser("status", help="show what is not Ready, and why", description=description, examples=_EXAMPLES)
    add_resource(parser, "KIND/NAME", KINDS, optional=True)
    parser.add_argument("-w", "--watch", action="store_true", help="go on showing changes")
    add_timeout_flag(parser, "0")
    parser.add_argument("-o", "--output", choices=("text", "json"), default="text")
    add_cluster_flags(parser, all_namespaces=True)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if options.resource and options.all_namespaces:
        raise PermanentError("InvalidOptions", "A resource is in one namespace. Give -n instead of -A.")
    session = Session(options)
    resource = session.find(options.resource) if options.resource else None
    first = _details(session, resource) if resource else _overview(session)
    with _screen(options) as show:
        show(first)
        if not options.watch:
            return 0
        if resource:
            return _watch_one(session, resource, options.timeout, show)
        return _watch_all(session, options.timeout, show)


def _watch_one(session: Session, resource: Resource, timeout: int, show: Callable[[View], None]) -> int:
    waiter = Waiter(session, resource, timeout)
    # A rollout that has been stopped is Stalled while its last runs are still under way.
    while not state_of(resource).has_ended or resource.status.get("objects", {}).get("running"):
        waiter.pause()
        with contextlib.suppress(TransientError):
            show(_details(session, resource))
    return int(state_of(resource).health == "failed")


def _watch_all(session: Session, timeout: int, show: Callable[[View], None]) -> int:
    end = time.monotonic() + (timeout or float("inf"))
    while (left := end - time.monotonic()) > 0:
        time.sleep(min(OVERVIEW_SECONDS, left))
        try:
            show(_overview(session))
        except TransientError as problem:
            say(f"{problem.message} Trying again.")
    return 0


@contextlib.contextmanager
def _screen(options: argparse.Namespace) -> Iterator[Callable[[View], None]]:
    """On a terminal a watch draws over itself. Elsewhere it prints again whenever something has changed."""
    console = console_for(sys.stdout)
    if options.watch and options.output == "text" and console.is_terminal:
        with Live(console=console, auto_refresh=False) as live:
            yield lambda view: live.update(view.draw(), refresh=True)
        return
    shown: Json = {}

    def show(view: View) -> None:
        nonlocal shown
        # A rollout's runs change several times each, and printing its tree for every change would flood a log.
        is_rollout = options.output == "text" and "progress" in view.data
        news = {key: view.data.get(key) for key in ("state", "objects")} if is_rollout else view.data
        if news == shown:
            return
        if options.output == "json":
            print(json.dumps(view.data, indent=None if options.watch else 2), flush=True)
        else:
            console.print(Group("", view.draw()) if shown else view.draw())
        shown = news

    yield show


def _details(session: Session, resource: Resource) -> View:
    root = details_of(session, resource)
    counts: Json = {field: resource.status[field] for field in ("progress", "objects") if field in resource.status}

    def tree() -> RenderableType:
        cells = [words(root.title, "bold"), words(root.state, STYLES[root.health]), words(counts.get("progress", ""))]
        heading = Text("  ").join(filter(None, [*cells, words(root.time)]))
        return draw(Text("\n").join(filter(None, [heading, words(root.message)])), root.children)

    return View({"namespace": resource.namespace, **root.as_json(), **counts}, tree)


def _overview(session: Session) -> View:
    resources, forbidden = session.resources()
    causes = causes_among(resources)
    unready = sum(1 for nodes in causes.values() for node in nodes for _ in node.walk())
    entries = [cause._asdict() | {"resources": [node.as_json() for node in nodes]} for cause, nodes in causes.items()]

    def trees() -> RenderableType:
        parts: list[RenderableType] = []
        for cause, nodes in causes.items():
            place = words("" if session.scope else cause.namespace, "bold")
            cells = [place, words(f"{cause.reason}:", STYLES[cause.health]), words(cause.message)]
            parts += [draw(Text(" ").join(filter(None, cells)), nodes), ""]
        where = f'namespace "{session.scope}"' if session.scope else "all namespaces"
        unlisted = f" You may not list {first_of(forbidden)}." if forbidden else ""
        return Group(*parts, words(f"Resources in {where}: {len(resources)}. Not Ready: {unready}.{unlisted}"))

    return View({"resources": len(resources), "notReady": unready, "causes": entries, "forbidden": forbidden}, trees)
