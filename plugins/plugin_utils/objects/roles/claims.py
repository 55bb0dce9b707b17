"""What other resources say about a role, so that no two of them fight over it."""

from ...api.objects import KIND_NAMES
from ...documents import Json
from ...kube.resource import Resource
from ..reading.cluster_cache import ClusterCache
from .grant import Grant, Holder
from .holdings import Holdings

BINDING = "AnsibleRoleBinding"


class Claims:
    """`resource` is the one that asks."""

    def __init__(self, holdings: Holdings, cluster: ClusterCache, resource: Resource) -> None:
        self._holdings = holdings
        self._cluster = cluster
        self._resource = resource

    def holder_key(self, holder: Holder) -> str:
        """Its time of creation tells it from whatever has the same id in another AWX."""
        return f"{holder.endpoint}/{holder.id}@{(self._holdings.row(*holder) or {}).get('created')}"

    def bindings(self, grant: Grant) -> list[bool]:
        """For each other AnsibleRoleBinding that declares the role: whether it was that one which granted it."""
        others = (each for each in self._cluster.documents(BINDING) if self._counts(each))
        recorded = [grants for each in others if (grants := (each.get("status") or {}).get("grants"))]
        key = self.holder_key(grant.holder) if recorded else ""
        return [each[key][grant.key] for each in recorded if grant.key in each.get(key, {})]

    def is_up_to_the_team(self, grant: Grant) -> bool:
        """An AnsibleTeam with `members` removes those that it does not want."""
        return grant.is_team_membership and any(
            "members" in each["spec"] for each in self.managers("teams", grant.number)
        )

    def is_declared_by_holder(self, grant: Grant) -> bool:
        return any(
            grant.key in (each["status"].get("managed") or {}).get("roles", {})
            or (grant.is_auditor and each["spec"].get("is_system_auditor"))
            for each in self.managers(*grant.holder)
        )

    def is_ownership(self, grant: Grant) -> bool:
        """Whether this is the admin role that makes an object the user's own."""
        row = self._holdings.row(grant.target_endpoint, grant.number) if grant.role == "admin" else None
        if row is None:
            return False
        if grant.target == "credential" and not row["organization"]:
            return True
        # A resource that logs in as this user would lose the object that it has made.
        is_creator = (row["summary_fields"].get("created_by") or {}).get("id") == grant.holder.id
        return is_creator and bool(self.managers(grant.target_endpoint, grant.number))

    def managers(self, endpoint: str, number: int | str) -> list[Json]:
        """The resources that manage this record."""
        documents = self._cluster.documents(KIND_NAMES[endpoint])
        candidates = [each for each in documents if (each.get("status") or {}).get("id") == number]
        row = self._holdings.row(endpoint, number) if candidates else None
        return [
            each
            for each in candidates
            if row and each["status"].get("claim") and each["status"].get("created") == row["created"]
        ]

    def overruling(self, grant: Grant) -> Json | None:
        """The resource, if any, that would revoke this role whatever the asking binding says."""
        if grant.is_auditor:
            users = self.managers(*grant.holder)
            return next((each for each in users if each["spec"].get("is_system_auditor") is False), None)
        if self._holdings.login["is_superuser"]:
            return None
        if grant.is_team_membership:
            lists = [each for each in self.managers("teams", grant.number) if "members" in each["spec"]]
        else:
            lists = [each for each in self.managers(*grant.holder) if _is_exclusive(each)]
        return next((each for each in lists if each["metadata"]["namespace"] != self._resource.namespace), None)

    def _counts(self, binding: Json) -> bool:
        """Otherwise a namespace could keep a role that is being taken from it, by binding it to its own login."""
        metadata = binding["metadata"]
        is_trusted = metadata["namespace"] == self._resource.namespace or (binding.get("status") or {}).get(
            "bySuperuser"
        )
        return bool(is_trusted) and metadata["uid"] != self._resource.uid and "deletionTimestamp" not in metadata


def _is_exclusive(holder: Json) -> bool:
    return "roles" in holder["spec"] if holder["kind"] == KIND_NAMES["teams"] else bool(holder["spec"].get("exclusive"))
