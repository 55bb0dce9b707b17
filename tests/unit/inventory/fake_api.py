"""Just enough of a Kubernetes API server, on loopback. molecule/inventory holds the plugin to a real one."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import urllib3
from belfry.kube.client import Kube

MARK = "ansible.sdk.operatorframework.io/inventory"
API_VERSIONS = {
    **dict.fromkeys(("Pod", "Service"), "v1"),
    **dict.fromkeys(("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"), "apps/v1"),
    **dict.fromkeys(("Job", "CronJob"), "batch/v1"),
    **dict.fromkeys(("VirtualMachine", "VirtualMachineInstance"), "kubevirt.io/v1"),
}


class FakeApi:
    """Requests are kept in `asked`. The plurals in `forbidden` get 403, and the API versions in `absent` 404."""

    def __init__(self):
        self.objects, self.asked, self.forbidden, self.absent, self.logins = [], [], set(), set(), set()
        # Asked about the position of each page after the first.
        self.expires = lambda _position: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.kube = Kube(self.url, urllib3.PoolManager(), lambda: None)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add(self, kind, name, *owners, namespace="shop", spec=None, status=None, **metadata):
        metadata = {"name": name, "namespace": namespace, "uid": f"uid-{len(self.objects)}"} | metadata
        metadata["ownerReferences"] = [reference_to(owner) for owner in owners]
        api_version = API_VERSIONS.get(kind, "example.com/v1")
        self.objects.append({"apiVersion": api_version, "kind": kind, "metadata": metadata})
        self.objects[-1] |= {"spec": spec or {}, "status": status or {}}
        return self.objects[-1]

    def pod(self, name, *owners, **options):
        defaults = {"spec": {"containers": [{"name": "main"}]}, "status": {"phase": "Running"}}
        return self.add("Pod", name, *owners, **defaults | options)

    def lists(self):
        return [path.rsplit("/", 1)[1] for path, query in self.asked if "limit" in query and "continue" not in query]

    def answer(self, path, query):
        self.asked.append((path, query))
        root, _, rest = path.partition("/v1")
        api_version = f"{root}/v1".split("/", 2)[2]
        parts = rest.split("/")[1:]
        if len(parts) == 2 and parts[0] == "namespaces":
            exists = any(item["metadata"]["namespace"] == parts[1] for item in self.objects)
            return (403 if "namespaces" in self.forbidden else 200 if exists else 404), {"message": parts[1]}
        namespace, parts = (parts[1], parts[2:]) if parts[:1] == ["namespaces"] else (None, parts)
        if parts and parts[0] in self.forbidden:
            return 403, {"message": f"{parts[0]} is forbidden"}
        if api_version in self.absent:
            return 404, {"message": "not found"}
        served = [item for item in self.objects if item["apiVersion"] == api_version]
        if not parts:
            kinds = {item["kind"] for item in served} | ({"Secret", "ConfigMap", "Node"} if root == "/api" else set())
            return 200, {"resources": [{"kind": k, "name": f"{k.lower()}s", "namespaced": k != "Node"} for k in kinds]}
        wanted = dict(term.split("=") for term in query.get("labelSelector", "").split(",") if term)
        items = [
            item
            for item in served
            if f"{item['kind'].lower()}s" == parts[0]
            and namespace in (None, item["metadata"]["namespace"])
            and wanted.items() <= item["metadata"].get("labels", {}).items()
        ]
        if len(parts) == 2:
            return next(((200, item) for item in items if item["metadata"]["name"] == parts[1]), (404, {}))
        if "continue" in query and self.expires(int(query["continue"])):
            return 410, {"reason": "Expired", "message": "The provided continue parameter is too old."}
        start = int(query.get("continue", 0))
        end = start + int(query["limit"])
        return 200, {"items": items[start:end], "metadata": {"continue": str(end) if end < len(items) else ""}}


def reference_to(owner):
    return {key: (owner | owner["metadata"])[key] for key in ("apiVersion", "kind", "name", "uid")}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.api.logins.add(self.headers.get("Authorization"))
        status, body = self.server.api.answer(address.path, dict(parse_qsl(address.query)))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
