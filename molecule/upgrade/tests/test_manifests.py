"""Every manifest that we publish, before a real API server. They need CRDs that the shared cluster must not get."""

import json
import re
import textwrap

import pytest
import yaml

from tests.rig import framework
from tests.rig.paths import REPOSITORY
from tests.support.approvals import signed
from tests.support.kube import Kube, KubectlError

# No API server serves kustomize's files, and the flux scenario applies the manual's Kustomizations.
NOT_SERVED = ("kustomize.config.k8s.io/", "kustomize.toolkit.fluxcd.io/")


def texts():
    examples, samples = REPOSITORY / "examples", REPOSITORY / "config/samples"
    # The contributing page's sample is of a kind that its reader is about to add.
    manual = (page for page in (REPOSITORY / "docs").rglob("*.md") if page.name != "contributing.md")
    for page in (REPOSITORY / "README.md", *manual, *examples.rglob("*.md")):
        blocks = re.findall(r"(?ms)^ *```ya?ml\n(.*?)^ *```", page.read_text())
        here_documents = [text for _, text in re.findall(r"(?ms)<<-? *'?(\w+)'?[^\n]*\n(.*?)^ *\1$", page.read_text())]
        yield from ((page, textwrap.dedent(text)) for text in blocks + here_documents)
    # A chart holds templates, and the gitops scenario installs it with the real Helm.
    charts = {file.parent for file in examples.rglob("Chart.yaml")}
    files = (file for folder in (examples, samples) for file in folder.rglob("*.y*ml"))
    yield from ((file, file.read_text()) for file in files if charts.isdisjoint(file.parents))


def manifests():
    for source, text in texts():
        for document in yaml.safe_load_all(text) if "apiVersion" in text else []:
            if isinstance(document, dict) and not document.get("apiVersion", NOT_SERVED[0]).startswith(NOT_SERVED):
                yield source.relative_to(REPOSITORY), document


def dry_run(kube, folder):
    kube.run("create", "--dry-run=server", "--validate=strict", f"--filename={folder}")


def test_the_api_server_accepts_every_published_manifest(upgrade, tmp_path):
    kube, found = upgrade.kube, list(manifests())
    assert {source.parts[0] for source, _ in found} >= {"docs", "examples", "config"}

    own_crds = [document for _, document in found if document["kind"] == "CustomResourceDefinition"]
    kube.run("create", "--validate=strict", "--filename=-", stdin=yaml.safe_dump_all(own_crds))
    olm = framework.source_folder("olm") / "deploy/chart/crds"
    for plural in ("catalogsources", "operatorgroups", "subscriptions"):
        kube.run("create", f"--filename={next(olm.glob(f'*{plural}*'))}")
    kube.run("wait", "--for=condition=Established", "--timeout=120s", "crd", "--all")

    # A namespace with nothing in it, so that no name is taken. kubectl names the file in each complaint.
    empty = Kube("default")
    for number, (source, document) in enumerate(found):
        if document not in own_crds:
            document["metadata"].pop("namespace", None)
            (tmp_path / f"{'_'.join(source.parts)}.{number}.json").write_text(
                json.dumps(signed(kube, document), default=str)
            )
    dry_run(empty, tmp_path)


def test_a_misspelt_field_would_be_noticed(upgrade, tmp_path):
    sample = yaml.safe_load((REPOSITORY / "config/samples/ansiblejob.yaml").read_text())
    sample["spec"]["limt"] = "web"
    (tmp_path / "sample.json").write_text(json.dumps(sample))
    with pytest.raises(KubectlError, match=r'unknown field "spec\.limt"'):
        dry_run(upgrade.kube, tmp_path)
