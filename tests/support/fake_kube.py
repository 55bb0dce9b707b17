"""An in-memory stand-in for the API server, for unit tests: GET, merge patch with its precondition, and create."""

import copy
import uuid
from collections.abc import Callable

from belfry.documents import Json
from belfry.kube.client import Conflict, Kube, NotFound, path_to


def apply_merge_patch(target: object, patch: object) -> object:
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = apply_merge_patch(merged.get(key), value)
    return merged


class FakeKube(Kube):
    def __init__(self) -> None:
        self.objects: dict[str, Json] = {}
        self.events: list[Json] = []
        # Called before and after each request takes effect, so that a test can fail it at either point.
        self.interfere: Callable[[], None] = lambda: None
        # By a part of the path: what every request for such a path raises.
        self.refusals: dict[str, Exception] = {}

    def add(self, document: Json) -> Json:
        metadata = {"namespace": "team", "uid": "uid-1", "generation": 1, "resourceVersion": "1"} | document["metadata"]
        path = path_to(document["apiVersion"], document["kind"], metadata["namespace"], metadata["name"])
        self.objects[path] = document | {"metadata": metadata}
        return copy.deepcopy(self.objects[path])

    def request(
        self, method: str, path: str, body: Json | None = None, content_type: str = "", accept: str = ""
    ) -> Json:
        self.interfere()
        answer = self._answer(method, path.partition("?")[0].removesuffix("/status"), body or {})
        self.interfere()
        return copy.deepcopy(answer)

    def _answer(self, method: str, path: str, body: Json) -> Json:
        if refusal := next((error for part, error in self.refusals.items() if part in path), None):
            raise refusal
        if method == "POST" and body.get("kind") == "Secret":
            if f"{path}/{body['metadata']['name']}" in self.objects:
                raise Conflict(409, "exists")
            return self.add(body | {"metadata": body["metadata"] | {"uid": str(uuid.uuid4())}})
        if method == "POST":
            self.events.append(body)
            return body
        if path.rpartition("/namespaces/")[2].count("/") == 1:
            return {"metadata": {}, "items": [item for at, item in self.objects.items() if at.startswith(f"{path}/")]}
        if path not in self.objects:
            raise NotFound(404, "not found")
        if method == "PATCH":
            version = self.objects[path]["metadata"]["resourceVersion"]
            if body.get("metadata", {}).get("resourceVersion", version) != version:
                raise Conflict(409, "changed")
            patched = apply_merge_patch(self.objects[path], body)
            assert isinstance(patched, dict)
            metadata = patched["metadata"]
            bumped = {"resourceVersion": str(int(version) + 1), "generation": metadata["generation"] + ("spec" in body)}
            self.objects[path] = patched | {"metadata": metadata | bumped}
        return self.objects[path]
