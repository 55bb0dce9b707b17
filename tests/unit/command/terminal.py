"""The command in this process, against the in-memory API server. The operator and runners work while it sleeps."""

import contextlib
import io
import json
import time
from types import SimpleNamespace
from urllib.parse import parse_qsl

import urllib3
from belfry.cli.cluster import session, waiting
from belfry.cli.main import main
from belfry.runs.run import Run
from belfry.runs.steps import jobs_named_for

USER = "someone@example.com"


class Terminal:
    def __init__(self, world, folder, monkeypatch):
        self.world = world
        # By a pod's name.
        self.logs = {}
        self.denied = set()
        self.meanwhile = self.operate
        secret = world.kube.get("/api/v1/namespaces/team/secrets/awx")
        world.api.add(secret | {"metadata": {"name": "awx-access"}})
        context = {"name": "test", "context": {"cluster": "test", "namespace": "team"}}
        config = {"current-context": "test", "contexts": [context]}
        config["clusters"] = [{"name": "test", "cluster": {"server": world.kube.server}}]
        (folder / "kubeconfig").write_text(json.dumps(config))
        monkeypatch.setenv("KUBECONFIG", str(folder / "kubeconfig"))
        monkeypatch.setattr(session, "connect", lambda *_: session.Kube(world.kube.server, self, lambda: None))
        monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=time.monotonic, sleep=self._pause))

    def __call__(self, *words):
        self._pauses = 0
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
            code = main(words)
        return SimpleNamespace(code=code, out=out.getvalue(), err=err.getvalue())

    def stored(self, *kinds):
        return [each for each in self.world.api.store.objects.values() if each["kind"] in kinds]

    def operate(self):
        for run in (Run(self.world.kube, each) for each in self.stored("AnsibleJob", "AnsibleWorkflow")):
            self.world.reconcile(run)
            if not run.finished and jobs_named_for(run):
                self.start_runner(run)

    def start_runner(self, run):
        self.world.add_pod(run, runner={"running": {}})
        with contextlib.redirect_stdout(io.StringIO()) as log:
            self.world.finish(run)
        self.logs[f"{run.name}-pod"] = log.getvalue()

    def remove_pods(self):
        for path in [path for path in self.world.api.store.objects if "/pods/" in path]:
            del self.world.api.store.objects[path]

    def urlopen(self, method, url, body=None, **options):
        path, _, query = url.partition("?")
        if path.endswith("/log"):
            lines = self.logs.get(path.split("/")[-2], "").split("\n")[:-1]
            assert dict(parse_qsl(query))["timestamps"] == "true"
            text = "".join(f"2020-01-01T00:00:00.000000000Z {line}\n" for line in lines)
            return urllib3.HTTPResponse(io.BytesIO(text.encode()), status=200, preload_content=False)
        if path.endswith("reviews"):
            asked = json.loads(body).get("spec", {}).get("resourceAttributes", {})
            status = {"userInfo": {"username": USER}, "allowed": asked.get("resource") not in self.denied}
            return SimpleNamespace(status=201, data=json.dumps({"status": status}).encode())
        return self.world.api.urlopen(method, url, body, **options)

    def _pause(self, _seconds):
        self._pauses += 1
        assert self._pauses < 20, "The command does not end."
        self.meanwhile()
