"""kubectl, aimed at a rig's cluster."""

from .rig import Rig
from .shell import RigError, run


def kubectl(rig: Rig, *arguments: str, stdin: str = "") -> str:
    return run("kubectl", *arguments, stdin=stdin, env=rig.kubectl_environment())


def kubectl_succeeds(rig: Rig, *arguments: str) -> bool:
    try:
        kubectl(rig, *arguments)
    except RigError:
        return False
    return True
