"""What a job with a Machine credential would do. The simulator runs no playbook, so the tests run them here."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from tests.rig import tools
from tests.rig.shell import run

from .guest_image import USER

# A guest makes its host key at its first boot, and AWX does not check one either.
SSH_OPTIONS = (
    *("-F/dev/null", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null"),
    *("-oIdentitiesOnly=yes", "-oBatchMode=yes"),
)
CONNECT_SECONDS = 60


class Login:
    """A new key pair."""

    def __init__(self, folder: Path, namespace: str) -> None:
        tools.install_debian_packages("openssh-client")
        self._folder = folder
        self._namespace = namespace
        self._key = folder / "id_ed25519"
        run("ssh-keygen", "-t", "ed25519", "-N", "", "-f", self._key)
        self.public_key = self._key.with_suffix(".pub").read_text()

    def ssh(self, address: str, command: str) -> str:
        options = (*SSH_OPTIONS, f"-oConnectTimeout={CONNECT_SECONDS}", "-i", self._key)
        return run("ssh", *options, f"{USER}@{address}", command)

    def play(self, playbook: Path, variables: dict[str, Any]) -> str:
        return self._ansible("ansible-playbook", str(playbook), f"--extra-vars={json.dumps(variables)}")

    def outputs(self, inventory: Path, pattern: str, command: str) -> dict[str, str]:
        """What a command prints on each host. A host that fails or cannot be reached is an error."""
        printed = self._ansible("ansible", f"--inventory={inventory}", pattern, "--one-line", f"--args={command}")
        return {line.split()[0]: line.partition("(stdout) ")[2] for line in printed.splitlines()}

    def plugin_inventory(self, **options: object) -> Path:
        file = self._folder / "cluster.yml"
        config = {"plugin": "belfry.core.cluster", "namespaces": [self._namespace], "kinds": ["VirtualMachine"]}
        file.write_text(json.dumps(config | options))
        return file

    def stored_inventory(self, script: dict[str, Any]) -> Path:
        """AWX hands a job its inventory as a program that prints it."""
        file = self._folder / "hosts"
        file.write_text(f"#!{sys.executable}\nprint({json.dumps(script)!r})\n")
        file.chmod(0o755)
        return file

    def listed(self, inventory: Path) -> dict[str, Any]:
        return dict(json.loads(self._ansible("ansible-inventory", f"--inventory={inventory}", "--list")))

    def _ansible(self, program: str, *arguments: str) -> str:
        environment = {name: os.environ[name] for name in ("PATH", "ANSIBLE_COLLECTIONS_PATH", "KUBECONFIG")} | {
            "HOME": str(self._folder),
            "LANG": "C.UTF-8",
            "ANSIBLE_REMOTE_USER": USER,
            "ANSIBLE_PRIVATE_KEY_FILE": str(self._key),
            "ANSIBLE_SSH_ARGS": " ".join(SSH_OPTIONS),
            "ANSIBLE_TIMEOUT": str(CONNECT_SECONDS),
            "ANSIBLE_PIPELINING": "true",
            "ANSIBLE_PYTHON_INTERPRETER": "/usr/bin/python3",
            "ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED": "true",
        }
        command = [Path(sys.executable).with_name(program), *arguments]
        result = subprocess.run(command, env=environment, cwd=self._folder, input="", capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout
