"""What bin/ansible-runner does with the runtime's extra vars, before Ansible starts. It runs without site-packages."""

import json
import zlib

from .api.names import GROUP, NUDGE_ANNOTATION
from .nesting import cut_deep_json

RUN, CHANGED_OBJECT, UNCHANGED_OBJECT = "012"
# Importing their declarations would cost every reconcile more than the rest of this file. A test compares the two.
RUN_KINDS = ("AnsibleJob", "AnsibleWorkflow", "AnsibleAdHocCommand")
# The runtime's own, and those of watches.yaml. No field of a spec starts like this.
KEPT_VARIABLES = ("ansible_operator_meta", "belfry_")


def prepare_extra_vars(path: str) -> list[str]:
    """Returns the resource's rank in the queue, and a digest each of its namespace, connection and kind.

    It leaves only the resource's identity in the file, so that nothing Ansible prints or keeps can quote a spec.
    """
    with open(path, "r+b") as file:
        variables = json.loads(cut_deep_json(file.read()), object_hook=_unmarked)
        prefix = f"_{GROUP.replace('.', '_')}_"
        variable = min(name for name in variables if name.startswith(prefix))
        resource = variables[variable]
        identity = {part: resource[part] for part in ("apiVersion", "kind")}
        identity["metadata"] = {part: resource["metadata"][part] for part in ("name", "namespace", "uid")}
        ours = {name: value for name, value in variables.items() if name.startswith(KEPT_VARIABLES)}
        file.seek(0)
        file.write(json.dumps(ours | {variable: identity}).encode())
        file.truncate()
    metadata, spec, status = (resource.get(part) or {} for part in ("metadata", "spec", "status"))
    is_changed = (
        "deletionTimestamp" in metadata
        or metadata.get("generation") != status.get("observedGeneration")
        or (metadata.get("annotations") or {}).get(NUDGE_ANNOTATION) != status.get("lastHandledReconcile")
    )
    # A trigger that comes back for its schedule is unchanged, and as urgent as the run that it makes.
    is_urgent = resource["kind"] in (*RUN_KINDS, "AnsibleTrigger")
    # A workflow is waiting for an approval that has not been dealt with.
    is_urgent |= resource["kind"] == "AnsibleApproval" and not status.get("isFinished")
    rank = RUN if is_urgent else CHANGED_OBJECT if is_changed else UNCHANGED_OBJECT
    shares = (metadata["namespace"], spec.get("connection_secret") or spec.get("tower_auth_secret"), resource["kind"])
    return [rank, *(str(zlib.crc32(ascii(name).encode())) for name in shares)]


def _unmarked(value: dict[str, object]) -> object:
    return value.get("__ansible_unsafe", value)
