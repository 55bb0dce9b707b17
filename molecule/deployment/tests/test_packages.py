"""The collection and the Python package, installed outside the checkout."""

import json
import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
import yaml

from tests.rig import galaxy
from tests.rig.deployment import POD_SELECTOR
from tests.rig.paths import REPOSITORY
from tests.rig.shell import run

TOOLS = Path(sys.executable).parent


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository whose one commit is the working tree."""
    folder = tmp_path_factory.mktemp("belfry")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=REPOSITORY).splitlines():
        if (REPOSITORY / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message=test", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def dist(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # The wheel comes first, so that what its build leaves behind could get into the tarball.
    run(TOOLS / "pip", "wheel", "--no-deps", f"--wheel-dir={folder}", clone)
    run(TOOLS / "ansible-galaxy", "collection", "build", f"--output-path={folder}", cwd=clone)
    return folder


def test_the_tarball_holds_the_collection_and_nothing_of_its_development(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as tarball:
        top = {name.partition("/")[0] for name in tarball.getnames()}

    assert top == {
        *("FILES.json", "MANIFEST.json", "CHANGELOG.md", "LICENSE", "README.md", "requirements.txt"),
        *("docs", "meta", "operator_inventory", "playbooks", "plugins", "roles", "warm_start"),
    }, "Add what the collection's users do not need to build_ignore in galaxy.yml."


def test_galaxy_imports_the_tarball_without_a_warning(dist, tmp_path):
    settings = {
        "PYTHONPATH": str(galaxy.importer_packages()),
        # These two take nearly all of its time. `make lint` runs ansible-lint, and the next test runs ansible-doc.
        "GALAXY_IMPORTER_RUN_ANSIBLE_LINT": "false",
        "GALAXY_IMPORTER_RUN_ANSIBLE_DOC": "false",
    }
    log = run(sys.executable, "-m", "galaxy_importer.main", next(dist.glob("*.tar.gz")), env=settings, cwd=tmp_path)

    assert [line for line in log.splitlines() if line.startswith(("WARNING", "ERROR"))] == []
    assert "Importer processing completed successfully" in log


@pytest.mark.parametrize("source", ["tarball", "git"])
def test_the_installed_collection_lists_pods_and_documents_every_plugin(source, clone, dist, kube, tmp_path):
    def ansible(program, *arguments):
        settings = {
            "ANSIBLE_HOME": str(tmp_path),
            "ANSIBLE_COLLECTIONS_PATH": str(tmp_path / "collections"),
            "ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED": "true",
        }
        inherited = (f"--unset={name}" for name in os.environ if name.startswith("ANSIBLE_") and name not in settings)
        return run("env", *inherited, TOOLS / f"ansible-{program}", *arguments, env=settings, cwd=tmp_path)

    origin = next(dist.glob("*.tar.gz")) if source == "tarball" else f"git+{clone.as_uri()}"
    # Its dependencies would come from Galaxy.
    ansible("galaxy", "collection", "install", "--no-deps", origin)

    options = {"plugin": "belfry.core.cluster", "namespaces": [kube.namespace], "label_selector": POD_SELECTOR}
    (tmp_path / "cluster.yml").write_text(yaml.safe_dump(options))
    hosts = json.loads(ansible("inventory", "--inventory=cluster.yml", "--list"))["_meta"]["hostvars"]
    assert any(kube.items("pods", POD_SELECTOR)[0]["metadata"]["name"] in host for host in hosts)

    # An action is documented by the module of the same name.
    documented = {"inventory": ["inventory"], "shell": ["shell"], "module": ["action", "modules"]}
    for plugin_type, folders in documented.items():
        names = {file.stem for folder in folders for file in (clone / "plugins" / folder).glob("[!_]*.py")}
        pages = ansible("doc", f"--type={plugin_type}", *(f"belfry.core.{name}" for name in names))
        assert [name for name in names if f"belfry.core.{name}" not in pages] == []
    assert {folder.name for folder in (clone / "plugins").iterdir()} == {
        "action",
        "inventory",
        "modules",
        "plugin_utils",
        "shell",
    }


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_exports_from_awx(source, clone, dist, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    origin = next(dist.glob("*.whl")) if source == "wheel" else f"git+{clone.as_uri()}"
    run(TOOLS / "pip", f"--python={tmp_path / 'venv'}", "install", "--no-compile", origin)

    exported = run(
        tmp_path / "venv/bin/belfry", "export", "--organization=Default", env={"PYTHONPATH": ""}, cwd=tmp_path
    )

    names = {(resource["kind"], resource["spec"].get("name")) for resource in yaml.safe_load_all(exported)}
    assert ("JobTemplate", "Demo Job Template") in names
