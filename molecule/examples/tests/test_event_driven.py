"""examples/event-driven, with a real Alertmanager and a simulated AAP 2.6."""

import base64
import json

import yaml

from tests.rig.paths import REPOSITORY
from tests.support.alertmanager import alertmanager
from tests.support.eda import Eda
from tests.support.waiting import eventually

EXAMPLE = REPOSITORY / "examples/event-driven"
ACTIVATION = "AnsibleRulebookActivation"


def test_an_alert_launches_a_job(kube, start_simulator, name, settled, tmp_path):
    aap = start_simulator(gateway="2.6")
    eda = Eda(aap.host, aap.token)
    eda.push(**{"alerts.yml": (EXAMPLE / "rulebooks/alerts.yml").read_text()})
    kube.apply_secret(name, aap.secret_data())
    kube.apply_secret("alert-logins", {"token": "made-up-t0ken", "password": "made-up-Passw0rd"})
    text = "".join(file.read_text() for file in sorted((EXAMPLE / "manifests").iterdir()))
    # Every simulated project has the same playbooks.
    for theirs, ours in {"awx-access": name, "https://aap.example.com": aap.host, "respond.yml": "hello.yml"}.items():
        text = text.replace(theirs, ours)
    configuration, *resources = yaml.safe_load_all(text)
    for each in resources:
        kube.create_resource(each["kind"], each["metadata"]["name"], each["spec"])
    for each in resources:
        settled(each["kind"], each["metadata"]["name"])

    url = base64.b64decode(kube.get("Secret", "alert-stream")["data"]["url"]).decode()
    with alertmanager(tmp_path, configuration["data"]["alertmanager.yml"], url, "made-up-t0ken") as fire:
        fire(alertname="Other", instance="db-1")
        fire(alertname="DiskFull", instance="web-1")
        [job] = eventually(lambda: aap.items("jobs/", name="Respond to an alert"), "the job")
    [alert] = json.loads(job["extra_vars"])["ansible_eda"]["event"]["payload"]["alerts"]
    assert (alert["labels"]["instance"], job["summary_fields"]["created_by"]["username"]) == ("web-1", "rulebooks")

    kube.patch(ACTIVATION, "alerts", {"spec": {"log_level": "info"}})
    number = settled(ACTIVATION, "alerts")["status"]["id"]
    assert eda.get(f"activations/{number}/")["log_level"] == "info"
    assert len(aap.items("jobs/", name="Respond to an alert")) == 1
