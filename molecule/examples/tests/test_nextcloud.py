"""examples/nextcloud. The pods run a stand-in for Nextcloud, and nothing runs the MysqlCluster."""

import base64
import json
import re

import pytest
import yaml

from tests.rig import images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.support import foreign_crds
from tests.support.outside_operators import OutsideOperator, new_namespace

EXAMPLE = REPOSITORY / "examples" / "nextcloud"
AWKWARD = "it's {{ 6 * 7 }} $(id) --help"


@pytest.fixture(scope="module")
def operator():
    with new_namespace("nextcloud") as kube:
        kube.run("label", "namespace", kube.namespace, "pod-security.kubernetes.io/enforce=restricted")
        deployed = OutsideOperator(kube, EXAMPLE)
        yield deployed
        deployed.release()
        kube.clean_up()


@pytest.fixture(scope="module")
def create_nextcloud(operator, tmp_path_factory):
    folder = REPOSITORY / "molecule" / "examples" / "nextcloud-stand-in"
    built = images.build("nextcloud-stand-in", folder / "Dockerfile", folder, {"BASE_IMAGE": standins.python_base()})
    image = images.load(Rig.from_environment(), built)

    def create(name, **spec):
        kube, files = operator.kube, tmp_path_factory.mktemp(name)
        files.chmod(0o777)
        if spec.get("database") == "mysql":
            # What the real image leaves when it has given up waiting for the database.
            (files / "version.php").touch()
        volume = {
            "capacity": {"storage": "10Gi"},
            "accessModes": ["ReadWriteOnce"],
            "hostPath": {"path": str(files)},
            "claimRef": {"namespace": kube.namespace, "name": name},
        }
        metadata = {"name": f"{kube.namespace}-{name}"}
        kube.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": volume})
        sample = yaml.safe_load((EXAMPLE / "sample.yaml").read_text())
        kube.create(sample | {"metadata": {"name": name}, "spec": sample["spec"] | {"image": image} | spec})
        return operator.wait_for_run(name, "Enable the apps")

    return create


@pytest.fixture(scope="module")
def first_run(create_nextcloud):
    return create_nextcloud("team-files", settings={"motd": AWKWARD}, tls_secret="certificate")


def state_of(kube, name):
    return json.loads(kube.run("exec", f"deployment/{name}", "--", "cat", "/var/www/html/state.json"))


def passwords_of(kube, name):
    return {
        key: base64.b64decode(text).decode() for key, text in kube.get("secret", f"{name}-passwords")["data"].items()
    }


def test_occ_runs_in_the_pod_that_the_same_reconcile_started(operator, first_run):
    state = state_of(operator.kube, "team-files")
    assert state["settings"] == {
        "motd": AWKWARD,
        "trusted_domains 1": "files.example.com",
        "overwrite.cli.url": "https://files.example.com",
        "overwriteprotocol": "https",
    }
    assert "files_external" in state["enabled"]
    assert "WARNING" not in first_run
    assert operator.finished_runs("team-files")[0] == first_run


def test_ingress_and_service_lead_to_the_pod(operator, first_run):
    ingress = operator.kube.get("ingress", "team-files")["spec"]
    assert ingress["tls"] == [{"hosts": ["files.example.com"], "secretName": "certificate"}]
    service = ingress["rules"][0]["http"]["paths"][0]["backend"]["service"]["name"]
    (endpoints,) = operator.kube.items("endpointslices", f"kubernetes.io/service-name={service}")
    assert endpoints["endpoints"][0]["targetRef"]["name"].startswith("team-files-")
    assert endpoints["ports"][0]["port"] == 80


def test_second_reconcile_changes_nothing(operator, first_run):
    def snapshot():
        objects = operator.kube.items("secret,pvc,deployment,service,ingress", "app.kubernetes.io/instance=team-files")
        assert len(objects) == 5
        return [item["metadata"]["resourceVersion"] for item in objects], state_of(operator.kube, "team-files")

    before = snapshot()
    output = operator.reconcile("team-files")
    assert re.findall(r"changed=(\d+).*failed=(\d+)", output) == [("0", "0"), ("0", "0")], output
    assert snapshot() == before


def test_finalizer_deletes_the_data_on_request(operator, first_run):
    operator.kube.patch("nextcloud", "team-files", {"spec": {"keep_data": False}})
    operator.kube.delete("nextcloud", "team-files")
    for kind, name in (("secret", "team-files-passwords"), ("deployment", "team-files"), ("pvc", "team-files")):
        operator.kube.wait_until_gone(kind, name)


def test_mysql_shares_generated_passwords_that_no_log_shows_and_is_kept_by_default(operator, create_nextcloud):
    kube = operator.kube
    with foreign_crds.installed(foreign_crds.MYSQL):
        output = create_nextcloud("big", database="mysql")
        assert "files_external" in state_of(kube, "big")["enabled"]
        passwords = passwords_of(kube, "big")
        generated = {passwords[key] for key in ("ADMIN_PASSWORD", "ROOT_PASSWORD", "PASSWORD")}
        assert [len(password) for password in generated] == [32, 32, 32]
        assert not any(password in output + operator.logs() for password in generated)
        assert kube.get("mysqlcluster", "big-db")["spec"]["secretName"] == "big-passwords"
        seen = kube.run("exec", "deployment/big", "--", "printenv", "MYSQL_HOST", "MYSQL_PASSWORD").split()
        assert seen == ["big-db-mysql-master", passwords["PASSWORD"]]

        kube.delete("nextcloud", "big")
        kube.wait_until_gone("deployment", "big")
        assert passwords_of(kube, "big") == passwords
        assert "deletionTimestamp" not in kube.get("pvc", "big")["metadata"]
        assert kube.find("mysqlcluster", "big-db")
