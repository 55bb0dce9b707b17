import os
import subprocess

import pytest
from belfry.cli import __version__

from hack.bundle.catalog import catalog_of
from hack.bundle.release import Release, current_version
from tests.rig.paths import REPOSITORY
from tests.rig.shell import RigError


def bundle(version, package="belfry", image=""):
    properties = [{"type": "olm.package", "value": {"packageName": package, "version": version}}]
    name = f"{package}.v{version}"
    return {"schema": "olm.bundle", "package": package, "name": name, "image": image, "properties": properties}


def test_the_collection_and_the_python_package_have_one_version():
    assert __version__ == current_version()


def test_every_version_upgrades_to_the_newest_whatever_order_they_come_in():
    earlier_channel = {"schema": "olm.channel", "package": "belfry", "name": "stable", "entries": []}

    _, channel, *_ = catalog_of([bundle("0.10.0"), earlier_channel, bundle("0.2.0"), bundle("0.9.1")])

    assert channel["entries"] == [
        {"name": "belfry.v0.2.0"},
        {"name": "belfry.v0.9.1", "replaces": "belfry.v0.2.0", "skipRange": "<0.9.1"},
        {"name": "belfry.v0.10.0", "replaces": "belfry.v0.9.1", "skipRange": "<0.10.0"},
    ]


def test_a_version_that_is_given_again_takes_the_later_image():
    _, _, only = catalog_of([bundle("1.0.0", image="first"), bundle("1.0.0", image="second")])

    assert only["image"] == "second"


def test_a_catalog_without_our_package_is_refused():
    with pytest.raises(RigError, match="BUNDLE_IMGS holds no bundle"):
        catalog_of([bundle("1.0.0", package="other")])


@pytest.mark.parametrize(
    ("version", "runner", "complaint"), [("v1.0", "runner:1", "three numbers"), ("1.0.0", "", "RUNNER_IMG is ''")]
)
def test_a_wrong_release_is_refused(version, runner, complaint):
    with pytest.raises(RigError, match=complaint):
        Release(version, "operator:1", runner)


@pytest.mark.parametrize(
    ("image", "runner"),
    [
        ("example.com/team/awx-resource-operator:v2", "example.com/team/awx-resource-runner:v2"),
        ("example.com/my-operator/belfry:1", "example.com/my-operator/belfry-runner:1"),
        ("localhost:5000/belfry-operator", "localhost:5000/belfry-runner"),
        ("example.com/belfry-operator@sha256:00", ""),
    ],
)
def test_the_runner_image_follows_from_the_operators(image, runner):
    command = ["make", "--dry-run", "deploy", f"IMG={image}"]

    printed = subprocess.check_output(command, cwd=REPOSITORY, env={"PATH": os.environ["PATH"]}, text=True)

    assert printed.split()[-2:] == [f'"{image}"', f'"{runner}"']
