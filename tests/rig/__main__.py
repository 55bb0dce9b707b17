"""The commands behind the Makefile's rig targets."""

import argparse
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable

from . import demo, framework, galaxy, gitops_tools, lifecycle, tools
from .rig import Rig
from .shell import RigError, say

DEPLOYED = "RIG_HAS_DEPLOYED"


def up(rig: Rig) -> None:
    """Start the cluster and the AWX simulator, and deploy the operator."""
    lifecycle.up(rig)
    say('The rig is up. To use it: eval "$(make -s env)"')


def env(rig: Rig) -> None:
    """Print the shell variables for working with the rig."""
    for name, value in lifecycle.environment(rig).items():
        print(f"export {name}={shlex.quote(value)}")


def down(rig: Rig) -> None:
    """Stop everything that `up` started."""
    lifecycle.down(rig)


def operator(rig: Rig) -> None:
    """Build the working tree and deploy it into NAMESPACE."""
    lifecycle.deploy_operator(rig)


def simulator(rig: Rig) -> None:
    """Restart the AWX simulator, which forgets everything."""
    lifecycle.restart_simulator(rig)


def ensure(rig: Rig) -> None:
    """`operator` if the rig is running, otherwise `up`. Under `exec`, that is done, and tests may be using the rig."""
    if os.environ.get(DEPLOYED):
        return
    (lifecycle.deploy_operator if lifecycle.is_up(rig) else lifecycle.up)(rig)


def create(rig: Rig) -> None:
    """`up` if the rig is not running, and then `destroy` will stop it."""
    lifecycle.create(rig)


def destroy(rig: Rig) -> None:
    """`down` if `create` started the rig."""
    if not os.environ.get(DEPLOYED):
        lifecycle.destroy(rig)


def show_demo(rig: Rig) -> None:
    """Run one AnsibleJob to its end."""
    demo.show(rig, lifecycle.operator_namespace())


def collections(_: Rig) -> None:
    """Stage the Ansible collections, and this checkout as belfry.core, in build/collections."""
    galaxy.link_collections()


def runtime(_: Rig) -> None:
    """Install ansible-operator, and print its folder."""
    print(tools.install_ansible_operator().parent)


def go_tools(_: Rig) -> None:
    """Build kstatus, operator-sdk, opm and OLM ahead of their first use."""
    gitops_tools.kstatus()
    for name in framework.PROJECTS:
        framework.install(name)


def linters(_: Rig) -> None:
    """Install actionlint and shellcheck, and print their folder."""
    print(tools.install_linters())


def execute(rig: Rig, command: list[str]) -> int:
    """Run a command with the rig's variables. A rig that was not running is stopped again afterwards."""
    # So that a time limit, as in CI, also stops the rig.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with lifecycle.running(rig):
        variables = {**os.environ, **lifecycle.working_environment(rig), DEPLOYED: "1"}
        return subprocess.run(command, env=variables).returncode


COMMANDS: dict[str, Callable[[Rig], None]] = {
    "up": up,
    "env": env,
    "down": down,
    "operator": operator,
    "simulator": simulator,
    "ensure": ensure,
    "create": create,
    "destroy": destroy,
    "demo": show_demo,
    "collections": collections,
    "runtime": runtime,
    "go-tools": go_tools,
    "linters": linters,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.rig", description=__doc__)
    commands = parser.add_subparsers(dest="name", required=True)
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.__doc__)
    commands.add_parser("exec", help=execute.__doc__).add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    try:
        rig = Rig.from_environment()
        if arguments.name == "exec":
            return execute(rig, arguments.command)
        COMMANDS[arguments.name](rig)
    except RigError as error:
        say(f"Error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
