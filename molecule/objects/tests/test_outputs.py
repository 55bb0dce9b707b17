"""The real roles put a webhook's key and an application's client into Secrets, and into no log."""

import base64
import json


def test_what_awx_makes_reaches_its_secret(kube, start_simulator, name, settled, swept):
    awx = start_simulator()
    kube.apply_secret(name, awx.secret_data())
    hook, client = f"{name}-hook", f"{name}-client"

    def keys_of(secret):
        data = (kube.find("secret", secret) or {}).get("data") or {}
        return {key: base64.b64decode(value).decode() for key, value in data.items()}

    place = {"connection_secret": name, "organization": "Default"}
    oauth = {"client_type": "confidential", "authorization_grant_type": "password"}
    try:
        kube.create_resource("AnsibleApplication", name, place | oauth | {"write_client_to": {"secret": client}})
        kube.create_resource(
            "WorkflowTemplate", name, place | {"webhook_service": "github", "write_webhook_to": {"secret": hook}}
        )
        application, workflow = settled("AnsibleApplication", name), settled("WorkflowTemplate", name)

        path = f"workflow_job_templates/{workflow['status']['id']}/"
        first_key, written = awx.get(f"{path}webhook_key/")["webhook_key"], keys_of(client)
        assert keys_of(hook) == {"webhook_url": f"{awx.host}/api/v2/{path}github/", "webhook_key": first_key}
        assert written["client_id"] == awx.named("applications/", name)["client_id"]
        assert len(written["client_secret"]) == 128

        second_key = awx.post(f"{path}webhook_key/")["webhook_key"]
        swept(lambda: keys_of(hook).get("webhook_key") == second_key, "the new key to reach its Secret")
        kube.delete("secret", client)
        settled("AnsibleApplication", name, "ClientSecretLost")
        assert awx.named("applications/", name)["client_id"] == written["client_id"]

        shown = kube.operator_logs() + json.dumps([application, workflow, kube.events(name)])
        assert not [value for value in (first_key, second_key, written["client_secret"]) if value in shown]
    finally:
        # Belfry would write the webhook's Secret again while its resource is there.
        kube.run("delete", "--ignore-not-found", f"workflowtemplates.tower.ansible.com/{name}")
        kube.run("delete", "--ignore-not-found", "secret", hook, client)
