"""Makes bundle/ and bundle.Dockerfile with operator-sdk, and checks them."""

import json
import re
import shutil
from pathlib import Path

import yaml

from plugins.plugin_utils.api.catalog import ALL_KINDS
from plugins.plugin_utils.api.names import GROUP
from plugins.plugin_utils.api.sweep import ANSIBLE_SWEEP
from plugins.plugin_utils.documents import Json
from tests.rig import framework, tools
from tests.rig.paths import KUBERNETES_BIN, REPOSITORY
from tests.rig.shell import RigError, run

from .descriptors import owned_crd
from .examples import example
from .release import CHANNEL, PACKAGE, Release, icon

CSV = f"bundle/manifests/{PACKAGE}.clusterserviceversion.yaml"
RUNNER_VARIABLE = "RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE"
OPENSHIFT_VERSIONS = "com.redhat.openshift.versions"
# The first with Kubernetes 1.30. Without an `=`, it stands for every later version too.
OLDEST_OPENSHIFT = "v4.17"
CREATED_AT = re.compile(r"^    createdAt: .*\n", re.MULTILINE)


def generate(release: Release, folder: Path) -> None:
    """Write bundle/ and bundle.Dockerfile into an empty folder."""
    inputs = [*_configuration(release), *(example(kind, REPOSITORY / "config/samples") for kind in ALL_KINDS)]
    shutil.copy(REPOSITORY / "PROJECT", folder)
    run(
        *(framework.install("operator-sdk"), "generate", "bundle", "--quiet", "--overwrite", f"--package={PACKAGE}"),
        *(f"--version={release.version}", f"--channels={CHANNEL}", f"--default-channel={CHANNEL}"),
        stdin="\n---\n".join(json.dumps(document, default=str) for document in inputs),
        cwd=folder,
    )
    for name, text in files(folder).items():
        if name == CSV:
            # Without a registry to ask for digests, operator-sdk lists only the images of RELATED_IMAGE_ variables.
            heading = "\n  relatedImages:\n"
            text = text.replace(heading, f"{heading}  - image: {release.image}\n    name: operator\n")
        if name == "bundle/metadata/annotations.yaml":
            text += f"\n  {OPENSHIFT_VERSIONS}: {OLDEST_OPENSHIFT}\n"
        if name == "bundle.Dockerfile":
            text += f"\nLABEL {OPENSHIFT_VERSIONS}={OLDEST_OPENSHIFT}\n"
        builder = f"operator-sdk-{framework.version('operator-sdk')}"
        (folder / name).write_text(text.replace("operator-sdk-unknown", builder))


def validate(folder: Path) -> None:
    """A warning counts as an error."""
    options = ("--select-optional=suite=operatorframework", "--output=json-alpha1")
    report = json.loads(run(framework.install("operator-sdk"), "bundle", "validate", folder / "bundle", *options))
    findings = [output["message"] for output in report["outputs"] or [] if output["type"] in ("warning", "error")]
    if findings or not report["passed"]:
        raise RigError("\n".join(["operator-sdk finds fault with the bundle:", *findings]))


def files(folder: Path) -> dict[str, str]:
    paths = [folder / "bundle.Dockerfile", *sorted((folder / "bundle").rglob("*"))]
    return {str(path.relative_to(folder)): path.read_text() for path in paths if path.is_file()}


def differences(first: Path, second: Path) -> list[str]:
    """The files that differ in more than the time at which they were made."""
    one, other = ({name: CREATED_AT.sub("", text) for name, text in files(each).items()} for each in (first, second))
    return sorted(name for name in one | other if one.get(name) != other.get(name))


def images_in(folder: Path) -> tuple[str, str]:
    """The operator's and the runner's."""
    if not (folder / CSV).exists():
        raise RigError(f"{CSV} is missing. Run `make bundle`.")
    deployment = _load((folder / CSV).read_text())[0]["spec"]["install"]["spec"]["deployments"][0]
    container = _container(deployment)
    return container["image"], _runner_variable(container)["value"]


def _configuration(release: Release) -> list[Json]:
    if not (kubectl := shutil.which("kubectl")):
        tools.install_kubernetes()
    documents = _load(run(kubectl or KUBERNETES_BIN / "kubectl", "kustomize", REPOSITORY / "config/manifests"))
    by_kind = {document["kind"]: document for document in documents}
    container = _container(by_kind["Deployment"])
    container["image"] = release.image
    _runner_variable(container)["value"] = release.runner_image
    _complete(by_kind["ClusterServiceVersion"], release)
    return documents


def _complete(csv: Json, release: Release) -> None:
    csv["metadata"]["annotations"] |= {
        "containerImage": release.image,
        "olm.skipRange": f"<{release.version}",
        "operators.operatorframework.io/internal-objects": json.dumps([f"{ANSIBLE_SWEEP.plural}.{GROUP}"]),
    }
    csv["spec"]["icon"] = [icon()]
    csv["spec"]["customresourcedefinitions"] = {"owned": [owned_crd(kind) for kind in ALL_KINDS]}


def _container(deployment: Json) -> Json:
    container: Json = deployment["spec"]["template"]["spec"]["containers"][0]
    return container


def _runner_variable(container: Json) -> Json:
    variable: Json = next(variable for variable in container["env"] if variable["name"] == RUNNER_VARIABLE)
    return variable


def _load(text: str) -> list[Json]:
    return list(yaml.load_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
