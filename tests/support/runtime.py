"""Starts ansible-runner as ansible-operator does: with the same folder, arguments and receiver of events."""

import base64
import json
import subprocess
import tempfile
import threading
import uuid
from collections.abc import Callable, Mapping, Sequence
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import UnixStreamServer
from typing import Any

Json = dict[str, Any]


def mark_unsafe(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: mark_unsafe(item) for key, item in value.items()}
    if isinstance(value, list):
        return [mark_unsafe(item) for item in value]
    return {"__ansible_unsafe": value} if isinstance(value, str) else value


def extra_vars_for(resource: Json, watch_vars: Json) -> Json:
    metadata, spec = resource["metadata"], mark_unsafe(resource.get("spec", {}))
    name = f"_{resource['apiVersion'].partition('/')[0]}_{resource['kind'].lower()}".replace(".", "_")
    meta = {"namespace": metadata["namespace"], "name": metadata["name"]}
    return {**spec, "ansible_operator_meta": meta, name: mark_unsafe(resource), f"{name}_spec": spec, **watch_vars}


def proxy_kubeconfig(resource: Json, proxy: str) -> Json:
    """The runtime names the resource in the user's name."""
    metadata = resource["metadata"]
    owner = {key: resource[key] for key in ("apiVersion", "kind")} | {key: metadata[key] for key in ("name", "uid")}
    username = base64.urlsafe_b64encode(json.dumps(owner | {"Namespace": metadata["namespace"]}).encode()).decode()
    return {
        "current-context": "proxy",
        "contexts": [{"name": "proxy", "context": {"cluster": "proxy", "user": "admin/proxy-server"}}],
        "clusters": [{"name": "proxy", "cluster": {"server": proxy}}],
        "users": [{"name": "admin/proxy-server", "user": {"username": username, "password": "unused"}}],
    }


class Reconcile:
    """Starts at once. `target` is what a watch gives ansible-runner, such as ["-p", playbook]."""

    def __init__(
        self,
        root: Path,
        resource: Json,
        target: Sequence[str],
        environment: Mapping[str, str],
        *,
        watch_vars: Json | None = None,
        proxy: str = "",
        dumps: Callable[[Json], str] = json.dumps,
    ) -> None:
        metadata, ident = resource["metadata"], uuid.uuid4().hex[:16]
        self.folder = root.joinpath(resource["apiVersion"], resource["kind"], metadata["namespace"], metadata["name"])
        self.artifacts = self.folder / "artifacts" / ident
        self.events: list[Json] = []
        self.output = ""
        self._scratch = tempfile.TemporaryDirectory()
        self.kubeconfig, address = Path(self._scratch.name, "kubeconfig"), f"{self._scratch.name}/events"
        self.kubeconfig.write_text(json.dumps(proxy_kubeconfig(resource, proxy)))
        variables = dict.fromkeys(("K8S_AUTH_KUBECONFIG", "KUBECONFIG"), str(self.kubeconfig))
        files = {
            "env/envvars": json.dumps(variables),
            "env/extravars": dumps(extra_vars_for(resource, watch_vars or {})),
            "env/settings": json.dumps({"runner_http_url": address, "runner_http_path": "/events/"}),
            "inventory/hosts": "localhost ansible_connection=local "
            "ansible_python_interpreter={{ansible_playbook_python}}",
        }
        for name in ("env", "project", "inventory"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (self.folder / name).write_text(text)
        self._receiver = _receiver(address, self.events)
        self.process = subprocess.Popen(
            ["ansible-runner", "run", str(self.folder), "--rotate-artifacts", "2", *target, "-i", ident, "-vv"],
            env={**environment, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def wait(self) -> int:
        """Like the runtime, it waits until nothing holds the output open any more."""
        self.output = self.process.communicate(timeout=180)[0]
        self._receiver.shutdown()
        self._receiver.server_close()
        self._scratch.cleanup()
        return self.process.returncode

    @property
    def succeeded(self) -> bool:
        """As the runtime judges it, which then also takes its finalizer off a deleted resource."""
        names = {event["event"] for event in self.events}
        return "playbook_on_stats" in names and "runner_on_failed" not in names

    def results(self) -> list[Json]:
        return [event["event_data"]["res"] for event in self.events if event["event"] == "runner_on_ok"]


def _receiver(address: str, events: list[Json]) -> UnixStreamServer:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if "uuid" in event and (self.path, self.headers["Content-Type"]) == ("/events/", "application/json"):
                events.append(event)
            self.send_response(204)
            self.end_headers()

        def log_message(self, format: str, *args: object) -> None:
            return

    server = UnixStreamServer(address, Handler)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return server
