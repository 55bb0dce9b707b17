"""The steps of docs/inventory.md, taken from the page, in a project that the real operator-sdk makes.

The rig is offline, so it differs in three ways. Images are stand-ins. Of the scaffold's requirements.yml only
kubernetes.core is kept, in the version pinned there. The rig builds and applies what `make docker-build deploy` would.
"""

import os
import re
import sys
from pathlib import Path

import yaml

from tests.rig import framework, galaxy, images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.rig.shell import run
from tests.support.foreign_crds import wait_until_established
from tests.support.kube import Kube
from tests.support.outside_operators import new_namespace, unique_name

PAGE = (REPOSITORY / "docs" / "inventory.md").read_text()


def blocks(step):
    section = PAGE.partition(f"\n### {step}. ")[2].partition("\n### ")[0]
    return re.findall(r"^```\w+\n(.*?)^```", section, re.DOTALL | re.MULTILINE)


def follow_the_steps(project, pod_image):
    tools = f"{framework.install('operator-sdk').parent}{os.pathsep}{os.environ['PATH']}"
    run("sh", "-ec", *blocks(1), cwd=project, env={"PATH": tools})
    run(Path(sys.executable).with_name("ansible-galaxy"), "collection", "build", REPOSITORY, cwd=project)
    with (project / "Dockerfile").open("a") as dockerfile:
        dockerfile.writelines(blocks(2) + blocks(3))
    (tasks,) = blocks(4)
    (project / "roles/shop/tasks/main.yml").write_text(re.sub(r"image: \S+", f"image: {pod_image}", tasks))


def build_offline(project):
    pinned = yaml.safe_load((project / "requirements.yml").read_text())["collections"]
    kept = [collection for collection in pinned if collection["name"] in galaxy.SCAFFOLD_VERSIONS]
    (project / "requirements.yml").write_text(yaml.safe_dump({"collections": kept}))
    stages = "ARG BASE\nARG KUBECTL\nFROM ${KUBECTL} AS kubectl\nFROM ${BASE}"
    dockerfile = project / "Dockerfile"
    text = re.sub(r"--from=\S+/kubectl:\S+", "--from=kubectl", dockerfile.read_text())
    dockerfile.write_text(re.sub(r"^FROM .*", stages, text, flags=re.MULTILINE))
    bases = {"BASE": standins.operator_base(), "KUBECTL": standins.kubectl()}
    return images.build("shop-operator", dockerfile, project, bases)


def test_the_pages_steps_end_with_a_task_that_ran_in_the_resources_pod(tmp_path):
    project = tmp_path / unique_name("shop")
    project.mkdir()
    follow_the_steps(project, os.environ["TEST_IMAGE"])
    image = images.load(Rig.from_environment(), build_offline(project))
    operator = Kube(f"{project.name}-system")
    manifests = operator.run("kustomize", str(project / "config/default")).replace("controller:latest", image)
    operator.run("apply", "--filename=-", stdin=manifests)
    try:
        wait_until_established(operator, "shops.apps.example.com")
        with new_namespace("shop") as kube:
            in_namespace = f'kubectl() {{ command kubectl --namespace={kube.namespace} "$@"; }}\n'
            printed = run("sh", "-ec", in_namespace + blocks(5)[-1], cwd=project)
        assert printed.endswith("Welcome to shop-sample")
    finally:
        print(operator.run("logs", "--selector=control-plane=controller-manager", "--tail=60"))
        operator.run("delete", "--wait=false", "--filename=-", stdin=manifests)
