"""What a relaunch takes over from its original, the run that `relaunch.of` names."""

from ..documents import Json
from ..kube.client import Kube
from ..problems import PermanentError, invalid_spec
from .dependencies import Dependency, find, title_of
from .edits import spec_digests
from .run import Run

# A relaunch has its own value for each of these. AWX takes all else from the first job.
_OWN_FIELDS = ("connection_secret", "credential_passwords_secret", "depends_on", "relaunch", "write_artifacts_to")
MAX_ORIGINALS = 20


def originals_of(kube: Kube, run: Run) -> list[Run]:
    """The run that this one relaunches, then the one which that relaunched, as far as they still exist."""
    runs = [run]
    while (name := runs[-1].relaunch.get("of")) and len(runs) <= MAX_ORIGINALS:
        try:
            original = find(kube, run.namespace, Dependency(name))
        except PermanentError:
            break
        if not isinstance(original, Run) or any(original.uid == each.uid for each in runs):
            break
        runs.append(original)
    return runs[1:]


def inherited_specs(kube: Kube, run: Run) -> list[Json]:
    """The job gets the variables of these specs again, so their secret values must be masked in its output too."""
    return [{"extra_vars_from": each.option("extra_vars_from") or []} for each in originals_of(kube, run)]


def check_relaunch(kube: Kube, run: Run) -> None:
    """Refuses what AWX would ignore. A field may repeat the original's value, as it does in a copied manifest."""
    originals = originals_of(kube, run)
    if not originals:
        return
    if originals[0].is_command:
        raise invalid_spec(f"spec.relaunch.of names {title_of(originals[0])}. To repeat a command, create another.")
    launched: Json = {}
    for original in originals:
        launched |= original.status.get("launchedSpec", {}).get("digests") or spec_digests(original)
    asked = spec_digests(run)
    if ignored := [f"spec.{name}" for name in asked if name not in _OWN_FIELDS and asked[name] != launched.get(name)]:
        raise invalid_spec(
            f"A relaunch has the template, prompts and variables of {title_of(originals[0])}, so AWX would ignore "
            f"{', '.join(ignored)}. Remove that, or remove spec.relaunch."
        )
