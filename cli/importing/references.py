"""How a manifest names another object.

The collection looks a name up in all of AWX, but to Belfry a bare name means an object of the same organization. So a
name that the files declare only in another organization is written with that organization.
"""

from collections import defaultdict
from typing import Any

from belfry.awx.naming import joined_name
from belfry.documents import Json

from .entries import name_in, organization_in

TEMPLATE_TYPES = {
    "job_templates": "job_template",
    "workflow_job_templates": "workflow_job_template",
    "projects": "project",
    "inventory_sources": "inventory_source",
}


class References:
    def __init__(self) -> None:
        # By endpoint and name, the organization of each object that the files declare.
        self._declared: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.used_labels: set[str] = set()

    def declare(self, endpoint: str, name: str, organization: str) -> None:
        self._declared[endpoint, name].append(organization)
        if endpoint in TEMPLATE_TYPES:
            self._declared["unified_job_templates", name].append(organization)

    def organization_of(self, endpoint: str, reference: Any, home: str = "") -> str:
        """Empty if the files do not tell."""
        if stated := organization_in(reference):
            return str(stated)
        homes = set(self._declared.get((endpoint, str(name_in(reference))), ()))
        return home if home in homes else homes.pop() if len(homes) == 1 else ""

    def as_text(self, endpoint: str, reference: Any, home: str) -> Any:
        """For a field that takes no map."""
        form = self.as_map(endpoint, reference, home)
        if not isinstance(form, dict):
            return form
        parts = [form[key] for key in ("name", "credential_type", "organization") if key in form]
        if "credential_type" in form and "organization" not in form:
            parts.append(organization_in(reference) or "")
        return joined_name([str(part) for part in parts])

    def as_map(self, endpoint: str, reference: Any, home: str) -> Any:
        """The name alone, if that is enough."""
        name, given = name_in(reference), reference if isinstance(reference, dict) else {}
        form: Json = {"name": name}
        organization = self.organization_of(endpoint, reference, home)
        if endpoint == "labels":
            self.used_labels.add(str(name))
        if endpoint == "unified_job_templates":
            form |= {"type": given["type"]} if given.get("type") else {}
            if given.get("type") == "inventory_source" and given.get("inventory"):
                form["inventory"] = name_in(given["inventory"])
        elif given.get("credential_type") and self._declared[endpoint, str(name)].count(organization) > 1:
            form["credential_type"] = name_in(given["credential_type"])
        if organization and organization != home:
            form["organization"] = organization
        return form if len(form) > 1 else name
