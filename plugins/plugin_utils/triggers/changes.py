"""Whether a trigger's next run would give AWX anything else than when the trigger was last looked at."""

from dataclasses import replace

from ..api.triggers import REQUEST_ANNOTATION
from ..problems import Problem
from ..runs.launch_digest import trigger_references
from .facts import Facts
from .inputs import KEY_SECRET
from .notices import Notices
from .record import UNREADABLE, Cause
from .spec import Template

_EDITED = "run_template changed"


def note_changes(facts: Facts, cause: Cause, template: Template, notices: Notices) -> list[str]:
    """Brings the cause's stamps up to date, and gives the changes in words."""
    before, inputs = replace(cause), facts.inputs
    forget_stamps(cause)
    cause.template, cause.inputs = template.whole_digest, inputs.sources
    cause.launch, cause.awx = inputs.launch, inputs.awx
    # A trigger that is at work has no result, which is no change of its last one.
    known, read = before.results | inputs.results, dict(trigger_references(template.spec))
    cause.results = {title: stamp for title, stamp in known.items() if title in read}
    if before.rebuilt_from:
        return [] if before.rebuilt_from in (UNREADABLE, template.digest) else [_EDITED]
    if not before.template:
        return ["run_on_change was turned on" if cause.trigger_uid else "the trigger is new"]
    # The connection's host may be edited in its Secret, and the Secret may be renamed. Both at once is another AWX.
    if before.awx and not {*before.awx} & {*cause.awx}:
        return [_EDITED]
    results = [f"{title} changed" for title, stamp in cause.results.items() if before.results.get(title) != stamp]
    own = _own_changes(before, cause, notices)
    return own if _EDITED in own else [*own, *results]


def forget_stamps(cause: Cause) -> None:
    cause.template, cause.inputs, cause.launch, cause.awx, cause.results, cause.rebuilt_from = "", {}, {}, [], {}, ""


def _own_changes(before: Cause, now: Cause, notices: Notices) -> list[str]:
    """`launch` decides whether anything has changed. The other stamps say what, and decide where it cannot."""
    moved = [name for name, stamps in now.inputs.items() if not {*stamps} & {*before.inputs.get(name, [])}]
    words = [_EDITED] if before.template != now.template else [f"{name} changed" for name in moved]
    if key := next((key for key in now.launch if key in before.launch), None):
        return [] if now.launch[key] == before.launch[key] else words or ["its variables changed"]
    if before.launch and words and all(word.startswith("Secret ") for word in words):
        message = (
            f'Whether {", ".join(moved)} changed cannot be told, because it was made again along with "{KEY_SECRET}" '
            f"and the login. No run is made. If you need one, give the annotation {REQUEST_ANNOTATION} a new value."
        )
        notices.add(Problem("ChangeUnknown", message))
        return []
    return words
