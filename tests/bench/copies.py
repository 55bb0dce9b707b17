"""Thousands of objects at rest in a minute or two: copies of a few that the operator has really made."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from plugins.plugin_utils.api.objects import ENDPOINTS, name_field
from plugins.plugin_utils.documents import Json, digest
from tests.support.api_reads import api

from .bench import Bench

PASSWORD = "made-up-password"
# What AWX does not show of a record.
_SECRETS: dict[str, Json] = {"credentials": {"inputs": {"password": PASSWORD}}, "users": {"password": PASSWORD}}
# The lists that the originals have. A copy is linked to the same records, and gets children of its own.
_LINKS = {"job_templates": ["credentials", "labels"], "teams": ["users"]}
_CHILDREN = {
    "inventories": {"hosts": ["name"]},
    "workflow_job_templates": {"workflow_nodes": ["identifier", "unified_job_template"]},
}
# The fields within which a name is unique. They are part of a resource's claim.
_SCOPES: list[list[str]] = [[], ["organization"], ["organization", "credential_type"], ["unified_job_template"]]


class Original:
    """A Ready resource, and all that AWX has of its object."""

    def __init__(self, bench: Bench, resource: Json) -> None:
        self._bench, self._resource = bench, resource
        self._endpoint = endpoint = ENDPOINTS[resource["kind"]]
        path = f"{endpoint}/{resource['status']['id']}/"
        self._record = bench.awx.get(path) | _SECRETS.get(endpoint, {})
        wanted = {name: ["id"] for name in _LINKS.get(endpoint, [])} | _CHILDREN.get(endpoint, {})
        self._lists = [
            (name, {field: item[field] for field in fields})
            for name, fields in wanted.items()
            for item in bench.awx.items(f"{path}{name}/")
        ]
        scopes = [{field: self._record.get(field) for field in fields} for fields in _SCOPES]
        claim, name = resource["status"]["claim"], resource["metadata"]["name"]
        (self._scope,) = (scope for scope in scopes if self._claim(scope, name) == claim)

    def copy_as(self, name: str) -> None:
        bench, resource = self._bench, self._resource
        record = bench.awx.post(f"{self._endpoint}/", self._record | {name_field(self._endpoint): name})
        for relation, body in self._lists:
            bench.awx.post(f"{self._endpoint}/{record['id']}/{relation}/", body)
        status = json.loads(json.dumps(resource["status"]).replace(resource["metadata"]["name"], name))
        page, _, tab = status["url"].rpartition(f"/{status['id']}")
        status |= {"id": record["id"], "created": record["created"], "url": f"{page}/{record['id']}{tab}"}
        status["claim"] = self._claim(self._scope, name)
        if "modified" in status.get("secrets", {}):
            status["secrets"]["modified"] = record["modified"]
        bench.create(resource["kind"], name, resource["spec"])
        api().patch(f"{bench.path(resource['kind'], name)}/status", {"status": status})

    def _claim(self, scope: Json, name: str) -> str:
        return digest(self._bench.awx.host, self._endpoint, scope, name)


def make_copies(bench: Bench, resources: Sequence[Json], count: int) -> None:
    """The operator must be stopped meanwhile, or it would reconcile each copy before that has its status."""
    originals = islice(cycle([Original(bench, resource) for resource in resources]), count)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Original.copy_as, originals, (f"copy-{number}" for number in range(count))))
