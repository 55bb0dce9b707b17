"""The shell plugin belfry.core.read_only_sh. An inventory has no other way to set a module's environment."""

from ansible.plugins.shell.sh import ShellModule as PosixShell

DOCUMENTATION = r"""
name: read_only_sh
short_description: A POSIX shell in a container that cannot write to /tmp
author: The Belfry maintainers
description:
  - A module unpacks itself into E(TMPDIR). This shell sets that to C(/dev/shm), unless the task sets it.
  - The inventory plugin P(belfry.core.cluster#inventory) chooses it for such containers.
extends_documentation_fragment:
  - ansible.builtin.shell_common
"""


class ShellModule(PosixShell):  # type: ignore[misc]
    def env_prefix(self, **variables: object) -> str:
        return str(super().env_prefix(**{"TMPDIR": "/dev/shm"} | variables))
