"""The in-memory API server, with what an AnsibleAccess needs beyond it: Namespaces, and Secrets that come and go."""

import base64
import uuid

from belfry.kube.client import NotFound, path_to

from .fake_kube import FakeKube

NAMESPACES = "/api/v1/namespaces"


class TenantKube(FakeKube):
    def __init__(self, own_namespace):
        super().__init__()
        self.namespaces = {}
        self.add_namespace("kube-system")
        self.add_namespace(own_namespace)
        # Called after each write has taken effect.
        self.after_write = lambda: None

    def add_namespace(self, name, **labels):
        self.namespaces[name] = {"name": name, "uid": str(uuid.uuid4()), "labels": labels}

    def delete_namespace(self, name):
        del self.namespaces[name]
        for path in [path for path in self.objects if f"/namespaces/{name}/" in path]:
            del self.objects[path]

    def secret_data(self, namespace, name="awx-access"):
        """None if there is no such Secret."""
        secret = self.objects.get(path_to("v1", "Secret", namespace, name))
        return secret and {key: base64.b64decode(value).decode() for key, value in secret["data"].items()}

    def _answer(self, method, path, body):
        if refusal := next((error for part, error in self.refusals.items() if part in f"{method} {path}$"), None):
            raise refusal
        if path == NAMESPACES:
            return {"metadata": {}, "items": [{"metadata": each} for each in self.namespaces.values()]}
        if path.rpartition("/")[0] == NAMESPACES:
            if metadata := self.namespaces.get(path.rpartition("/")[2]):
                return {"metadata": metadata}
            raise NotFound(404, "not found")
        if method == "GET" and path.startswith("/apis/") and path.count("/") == 4:
            plural = path.rpartition("/")[2]
            return {"metadata": {}, "items": [item for at, item in self.objects.items() if at.split("/")[-2] == plural]}
        answer = self._answer_in_namespace(method, path, body)
        if method != "GET" and not path.endswith("/events"):
            self.after_write()
        return answer

    def _answer_in_namespace(self, method, path, body):
        if method == "DELETE":
            return self.objects.pop(path)
        return super()._answer(method, path, body)
