"""The scenarios that `make test` leaves to `make test-all`. As a program, it prints those that recent commits touch."""

import os
from collections.abc import Iterable
from pathlib import Path

from .paths import REPOSITORY
from .shell import RigError, run

LAST_COMMITS = 20
_LIBRARY = "plugins/plugin_utils"
_MANIFESTS = ("config/manager/", "config/rbac/", "config/cluster/", "config/cleanup/", "config/default/")

# Besides its own folder, each has the files that no scenario of `make test` covers. A path here is a prefix.
SLOW: dict[str, tuple[str, ...]] = {
    "conformance": ("tests/conformance/",),
    "deployment": (
        *_MANIFESTS,
        "config/network-policy/",
        "hack/cluster.sh",
        "hack/common.sh",
        "hack/render.sh",
        "Dockerfile",
        "galaxy.yml",
        "pyproject.toml",
        "bin/release-own-namespace",
        "bin/tend-listed-namespaces",
    ),
    "examples": ("examples/", "warm_start/bin/", "tests/support/alertmanager.py"),
    "flux": ("hack/flux/", "tests/rig/flux.py", "tests/support/flux_repository.py", f"{_LIBRARY}/kube/recreation.py"),
    "from_release": ("tests/support/release.py", "config/crd/"),
    "gitops": (
        "config/argocd/",
        "docs/gitops.md",
        "hack/kstatus/",
        "tests/rig/argo_cd.py",
        "tests/rig/gitops_tools.py",
        f"{_LIBRARY}/conditions.py",
    ),
    "install": ("charts/", "config/grafana/", "config/prometheus/", "hack/quickstart.sh", "tests/rig/peers.py"),
    "machines": ("examples/virtual-machines/", "tests/support/kubevirt/", f"{_LIBRARY}/inventory/machines.py"),
    "olm": ("bundle", "config/", "hack/bundle/", "hack/tools/", "tests/support/olm.py"),
    "safety": ("docs/rebuild.md", "tests/support/random_awx.py"),
    "upgrade": ("docs/upgrade.md", "tests/support/old_operator.py", "config/crd/"),
}


def touched_by(files: Iterable[str]) -> list[str]:
    changed = set(files)
    return [name for name, own in SLOW.items() if any(file.startswith((f"molecule/{name}/", *own)) for file in changed)]


def recent_files(base: str, repository: Path = REPOSITORY) -> list[str]:
    """What the commits after `base` have changed, or else the last ones."""
    commits = f"{base}..HEAD" if _is_commit(base, repository) else f"--max-count={LAST_COMMITS}"
    # A shallow clone's first commit has no parent, and so would seem to touch every file.
    options = ("--format=", "--name-only", "--no-renames", "--min-parents=1")
    return run("git", "log", *options, commits, "--", cwd=repository).split()


def _is_commit(name: str, repository: Path) -> bool:
    try:
        run("git", "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}", cwd=repository)
    except RigError:
        return False
    return True


if __name__ == "__main__":
    print(*touched_by(recent_files(os.environ.get("CI_BASE", ""))))
