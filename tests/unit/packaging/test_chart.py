"""What the chart renders, with the real Helm."""

import json
import os
import re
import subprocess

import pytest
import yaml

from tests.rig import tools
from tests.rig.paths import KUBERNETES_BIN, REPOSITORY
from tests.support.chart import CHART, attempt_helm, helm

IMAGE = {"repository": "registry.example.com:5000/team/belfry-resource-operator", "tag": "1"}
TEMPLATE = ("template", "belfry", CHART, "--namespace=ops", "--kube-version=1.30.4-eks-a737599")
DIGEST = "sha256:" + "ab" * 32


def by_identity(text):
    manifests = [each for each in yaml.load_all(text, yaml.CSafeLoader) if each]
    found = {(each["kind"], each["metadata"].get("namespace"), each["metadata"]["name"]): each for each in manifests}
    assert len(found) == len(manifests)
    return found


def rendered(major=4, **values):
    return by_identity(helm(major, *TEMPLATE, **{"image": IMAGE, "installShared": False} | values))


def pod_in(manifests):
    return manifests["Deployment", "ops", "resource-operator-controller-manager"]["spec"]["template"]


def container_in(manifests):
    return pod_in(manifests)["spec"]["containers"][0]


def variables_in(manifests):
    return {each["name"]: each.get("value", each.get("valueFrom")) for each in container_in(manifests)["env"]}


def comparable(manifests):
    for manifest in manifests.values():
        manifest["metadata"].get("labels", {}).pop("app.kubernetes.io/managed-by", None)
        manifest["metadata"].setdefault("annotations", {}).pop("helm.sh/resource-policy", None)
    container_in(manifests)["env"] = variables_in(manifests)
    return manifests


@pytest.mark.parametrize(("major", "watched"), [(3, []), (4, ["ops", "shop"]), (3, ["shop", "blog"]), (4, ["*"])])
def test_the_chart_installs_what_make_deploy_does(major, watched):
    tools.install_kubernetes()
    variables = {"WATCH_NAMESPACE": ",".join(watched) or "ops", "NETWORK_POLICY": "true"}
    images = [f"{IMAGE['repository'].replace('-operator', part)}:1" for part in ("-operator", "-runner")]
    installer = subprocess.check_output(
        [REPOSITORY / "hack/render.sh", "installer", "ops", *images],
        env=os.environ | variables | {"PATH": f"{KUBERNETES_BIN}:{os.environ['PATH']}"},
    )
    expected = comparable(by_identity(installer))
    del expected["Namespace", None, "ops"]

    chart = comparable(rendered(major, watchNamespaces=watched, installShared=True, networkPolicy={"enabled": True}))

    # A second release may need this role, and only the first installs what is shared.
    assert chart.keys() - expected.keys() <= {("ClusterRole", None, "resource-operator-cleanup-role")}
    assert {identity: chart.get(identity) for identity in expected} == expected


def test_a_second_release_shares_no_object_with_the_first():
    second = by_identity(helm(4, *TEMPLATE, "--namespace=other", image=IMAGE, installShared=False))

    assert not second.keys() & rendered(installShared=True).keys()


@pytest.mark.parametrize("major", [3, 4])
def test_values_reach_the_operator_as_text(major):
    secret = {"secretKeyRef": {"name": "proxy", "key": "url"}}
    manifests = rendered(
        major,
        image=IMAGE | {"digest": DIGEST},
        imagePullSecrets=[{"name": "registry"}],
        runnerDefaults={"node_selector": {"pool": "{{ infra }}"}, "image_pull_secrets": [{"name": "other"}]},
        proxy={"httpsProxy": "http://user:$(HOME)$$@proxy:3128", "noProxy": ".svc,10.0.0.0/8"},
        extraEnv=[{"name": "HTTP_PROXY", "valueFrom": secret}],
        settings={
            "BELFRY_RECONCILE_TIMEOUT_SECONDS": 2000000,
            "BELFRY_WARM_START": False,
            "BELFRY_ALLOWED_RUNNER_IMAGES": ["a/*", "b"],
        },
    )

    variables = variables_in(manifests)
    assert container_in(manifests)["image"] == f"{IMAGE['repository']}@{DIGEST}"
    assert variables["RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE"].endswith("/team/belfry-resource-runner:1")
    assert pod_in(manifests)["spec"]["imagePullSecrets"] == [{"name": "registry"}]
    assert json.loads(variables["BELFRY_RUNNER_DEFAULTS"]) == {
        "node_selector": {"pool": "{{ infra }}"},
        "image_pull_secrets": [{"name": "registry"}, {"name": "other"}],
    }
    assert variables["HTTPS_PROXY"] == "http://user:$$(HOME)$$$$@proxy:3128"
    assert (variables["HTTP_PROXY"], variables["NO_PROXY"]) == (secret, ".svc,10.0.0.0/8")
    assert (variables["BELFRY_RECONCILE_TIMEOUT_SECONDS"], variables["BELFRY_WARM_START"]) == ("2000000", "false")
    assert variables["BELFRY_ALLOWED_RUNNER_IMAGES"] == "a/*,b"


def test_resources_and_scheduling_lie_over_the_defaults():
    scheduling = {"nodeSelector": {"pool": "infra"}, "tolerations": [{"operator": "Exists"}], "priorityClassName": "x"}
    labels = {"team": "ops", "control-plane": "would break the selector"}

    manifests = rendered(resources={"limits": {"memory": "2Gi"}}, replicas=2, podLabels=labels, **scheduling)

    pod = pod_in(manifests)
    assert container_in(manifests)["resources"] == container_in(rendered())["resources"] | {"limits": {"memory": "2Gi"}}
    assert scheduling.items() <= pod["spec"].items()
    assert (pod["metadata"]["labels"]["team"], pod["metadata"]["labels"]["control-plane"]) == (
        "ops",
        "controller-manager",
    )
    assert manifests["Deployment", "ops", "resource-operator-controller-manager"]["spec"]["replicas"] == 2


@pytest.mark.parametrize("major", [3, 4])
def test_a_null_removes_a_request_or_a_limit(major):
    def resources(**values):
        return container_in(rendered(major, resources=values))["resources"]

    assert resources(limits={"memory": None, "cpu": 2}, requests={"cpu": None}) == {
        "limits": {"cpu": 2},
        "requests": {"memory": "384Mi"},
    }
    assert resources(limits=None).keys() == {"requests"}


@pytest.mark.parametrize("major", [3, 4])
def test_any_other_null_is_the_same_as_no_value(major):
    defaults = yaml.safe_load((CHART / "values.yaml").read_text())
    needed = {"image": {"repository": IMAGE["repository"]}, "installShared": False}
    inner = {key: dict.fromkeys(value) for key, value in defaults.items() if isinstance(value, dict)}
    inner |= {key: {"pool": None} for key in ("nodeSelector", "podLabels", "podAnnotations", "runnerDefaults")}
    inner["settings"] = dict.fromkeys(("BELFRY_SWEEP_SECONDS", "BELFRY_WARM_START", "BELFRY_TRIGGER_KINDS"))
    inner["affinity"] = {"nodeAffinity": None}
    inner["image"] |= needed["image"]
    inner["monitoring"]["enabled"] = True

    assert rendered(major, **dict.fromkeys(defaults) | needed) == rendered(major, **needed)
    assert rendered(major, **inner) == rendered(major, **needed, monitoring={"enabled": True})


def test_no_tool_deletes_the_crds_along_with_the_operator():
    crds = [each for (kind, *_), each in rendered(installShared=None).items() if kind == "CustomResourceDefinition"]

    assert len(crds) == len(list(REPOSITORY.glob("config/crd/bases/*.yaml")))
    for crd in crds:
        assert crd["metadata"]["annotations"] == {
            "helm.sh/resource-policy": "keep",
            "argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
            "kustomize.toolkit.fluxcd.io/prune": "disabled",
        }


def test_monitoring_brings_the_alerts_and_the_dashboard_unchanged():
    manifests = rendered(monitoring={"enabled": True, "dashboard": True, "labels": {"release": "stack"}})

    rule = manifests["PrometheusRule", "ops", "resource-operator-alerts"]
    dashboard = manifests["ConfigMap", "ops", "resource-operator-dashboard"]["data"]["belfry.json"]
    assert rule["spec"] == yaml.safe_load((REPOSITORY / "config/prometheus/alerts.yaml").read_text())["spec"]
    assert manifests["ServiceMonitor", "ops", "resource-operator-metrics"]["metadata"]["labels"]["release"] == "stack"
    assert dashboard == (REPOSITORY / "config/grafana/dashboard.json").read_text()


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"image": {"repository": ""}}, "Set image.repository"),
        ({"image": {"repository": "example.com/belfry:1"}}, "image/repository"),
        ({"image": {"repository": "example.com/belfry", "digest": DIGEST}}, "Set runnerImage.digest"),
        ({"watchNamespace": "shop"}, "watchNamespace"),
        ({"watchNamespaces": ["shop,blog"]}, "watchNamespaces/0"),
        ({"watchNamespaces": ["*", "shop"]}, "both '*' and names"),
        ({"settings": {"BELFRY_SWEEP_SECOND": 5}}, "BELFRY_SWEEP_SECOND"),
        ({"settings": {"BELFRY_SWEEP_SECONDS": "30s"}}, "BELFRY_SWEEP_SECONDS"),
        ({"trustedCA": {"certificates": "company.crt"}}, "trustedCA/certificates"),
        ({"extraEnv": [{"name": "WATCH_NAMESPACE", "value": ""}]}, "extraEnv has WATCH_NAMESPACE"),
    ],
)
def test_a_wrong_value_is_named(values, complaint):
    result = attempt_helm(4, *TEMPLATE, **{"image": IMAGE, "installShared": False} | values)

    assert result.returncode != 0
    assert complaint in result.stderr


def test_the_schema_has_every_documented_setting():
    documented = re.findall(r"^\| `(BELFRY_\w+)`", (REPOSITORY / "docs/settings.md").read_text(), re.MULTILINE)
    schema = json.loads((CHART / "values.schema.json").read_text())

    assert {*schema["properties"]["settings"]["properties"], "BELFRY_RUNNER_DEFAULTS"} == set(documented)


def test_the_chart_has_the_version_of_the_collection():
    chart, galaxy = (yaml.safe_load(file.read_text()) for file in (CHART / "Chart.yaml", REPOSITORY / "galaxy.yml"))

    assert chart["version"] == chart["appVersion"] == galaxy["version"]
