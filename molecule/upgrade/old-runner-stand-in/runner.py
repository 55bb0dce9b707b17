"""Stands in for the old runner: it launches whenever it starts, and exits with 1 if the job does not succeed."""

import json
import os
import ssl
import sys
import time
from pathlib import Path
from urllib.parse import quote
from urllib.request import Request, urlopen

ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
RESOURCE = (
    "https://{KUBERNETES_SERVICE_HOST}:{KUBERNETES_SERVICE_PORT}/apis/tower.ansible.com/v1alpha1"
    "/namespaces/{ANSIBLEJOB_NAMESPACE}/ansiblejobs/{ANSIBLEJOB_NAME}"
).format_map(os.environ)


def call(method, url, token, tls, body):
    content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
    headers = {"Authorization": f"Bearer {token}", "Content-Type": content_type}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers, method=method), context=tls) as reply:
        return json.load(reply)


def kube(method, path="", body=None):
    tls = ssl.create_default_context(cafile=ACCOUNT / "ca.crt")
    return call(method, RESOURCE + path, (ACCOUNT / "token").read_text(), tls, body)


def awx(method, path, body=None):
    # Real images have their owner's CA built in. This one has none, so it only shows TOWER_VERIFY_SSL.
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    return call(method, os.environ["TOWER_HOST"] + path, os.environ["TOWER_OAUTH_TOKEN"], tls, body)


def ended(job):
    while not job.get("finished"):
        time.sleep(1)
        job = awx("GET", job["url"])
    return job


print(f"A stand-in for the old runner, with TOWER_VERIFY_SSL={os.environ['TOWER_VERIFY_SSL']}")
workflow = os.environ.get("TOWER_DEPRECATED_WORKFLOW_TEMPLATE_NAME")
endpoint, page = ("workflow_job_templates", "workflow") if workflow else ("job_templates", "playbook")
name = workflow or os.environ["TOWER_JOB_TEMPLATE_NAME"]
(template,) = awx("GET", f"/api/v2/{endpoint}/?name={quote(name)}")["results"]
job = awx("POST", template["url"] + "launch/", {"extra_vars": kube("GET")["spec"].get("extra_vars", {})})

if workflow:
    # The old runner says nothing about a workflow until it is over.
    job = ended(job)

kube("PATCH", body={"metadata": {"labels": {"tower_job_id": str(job["id"])}}})
link = f"{os.environ['TOWER_HOST']}/#/jobs/{page}/{job['id']}"
result = {"changed": True, "failed": False, "status": job["status"], "url": link}
kube("PATCH", "/status", {"status": {"ansibleJobResult": result}})

job = ended(job)
if job["status"] != "successful":
    sys.exit(1)
result = {field: str(job[field]) for field in ("elapsed", "finished", "started", "status")}
kube("PATCH", "/status", {"status": {"ansibleJobResult": result}})
