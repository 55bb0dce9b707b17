"""Which of AWX's objects an export holds, and the parts of each that are not plain fields."""

import re
from collections.abc import Callable, Iterable

from belfry.api.names import API_VERSION
from belfry.api.objects import ENDPOINTS, KIND_NAMES, name_field, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.inventories import CONSTRUCTED, GROUP, HOST, SOURCE
from belfry.api.objects.workflow_job_templates import EDGES, NODE
from belfry.api.shapes import Field, Id
from belfry.awx.client import Awx
from belfry.awx.lookup import find_named
from belfry.awx.naming import describe, noun, organization_of
from belfry.documents import Json, quoted
from belfry.objects.awx_reader import AwxReader
from belfry.objects.kinds.strays import PUSHED_MARK
from belfry.objects.planner import EXPORTED_ANNOTATION, edition_of
from belfry.objects.secret_digests import ENCRYPTED
from belfry.objects.twins import at_gateway
from belfry.problems import PermanentError

from .exported_roles import ExportedRoles
from .resource_names import ResourceNames
from .spec_writer import SpecWriter

_IN_ORGANIZATION = (
    *("credentials", "execution_environments", "notification_templates", "projects", "inventories"),
    *("job_templates", "workflow_job_templates", "teams"),
)
# These belong to no organization. They are exported if something uses them and AWX does not come with them.
_SHARED = ("credential_types", "execution_environments", "instance_groups", "users", "role_definitions")
_BUILT_IN_NAMES = ("default", "controlplane", "AWX EE (latest)", "Control Plane Execution Environment")
# AWX shows these in clear, but whoever has one can post.
_REVEALED_SETTINGS = ("service_key", "mattermost_url", "rocketchat_url")
_PUBLIC_HEADERS = ("accept", "content-type", "user-agent")

# Gives the reference to a key of the resource's Secret.
SecretKey = Callable[[str], Json]


class Exporter:
    def __init__(self, awx: Awx, connection_secret: str, namespace: str | None, name_prefix: str | None = None) -> None:
        self.notes: list[str] = []
        # The Secrets that the manifests name, with their keys.
        self.secrets: dict[str, list[str]] = {}
        self._awx = awx
        self._connection_secret = connection_secret
        self._namespace = namespace
        self._writer = SpecWriter(awx, self.notes)
        self._roles = ExportedRoles(awx, self._writer, self.notes)
        self._manifests: dict[tuple[str, int], Json] = {}
        self._names = ResourceNames(awx, name_prefix)
        # All that are exported, by name, and the one whose turn it is.
        self._organizations: dict[str, Json] = {}
        self._organization: Json = {}

    def export(self, names: list[str]) -> list[Json]:
        rows = [self._find_organization(name) for name in names or [""]]
        self._organizations = {row["name"]: row for row in sorted(rows, key=lambda row: row["id"])}
        for organization in self._organizations.values():
            self._add_organization(organization)
        kinds = list(ENDPOINTS)
        return sorted(self._manifests.values(), key=lambda each: (kinds.index(each["kind"]), each["metadata"]["name"]))

    def _add_organization(self, organization: Json) -> None:
        self._organization = organization
        self._add("organizations", organization)
        for endpoint in _IN_ORGANIZATION:
            for row in self._sorted(f"{endpoint}/", {"organization": organization["id"]}):
                if not row.get("managed") and not row.get("pending_deletion"):
                    self._add(endpoint, row)
        for user in self._roles.users_of(organization):
            self._writer.referenced["users", user["id"]] = user
        self._add_shared()

    def _find_organization(self, name: str) -> Json:
        if name:
            # A shell leaves no quotes to tell by, so a number is an id first.
            row = find_named(self._awx, "organizations", Id(name) if name.isdecimal() else name, where="--organization")
            for other in self._awx.list("organizations/", {"name": name}) if row["name"] != name else ():
                self.notes.append(f'Took {name} for the id of "{row["name"]}". "{name}" has the id {other["id"]}.')
            return row
        rows = self._sorted("organizations/")
        if len(rows) != 1:
            names = quoted(row["name"] for row in rows[:20]) or "none"
            raise PermanentError("OrganizationRequired", f"Choose one with --organization. This user sees {names}.")
        return rows[0]

    def _add_shared(self) -> None:
        """What is added here may itself name more."""
        seen: set[tuple[str, int]] = set()
        while pending := sorted(self._writer.referenced.keys() - seen - self._manifests.keys()):
            for endpoint, number in pending:
                seen.add((endpoint, number))
                row = self._writer.referenced[endpoint, number]
                name = row[name_field(endpoint)]
                home = name if endpoint == "organizations" else organization_of(row)
                if row.get("managed") or name in _BUILT_IN_NAMES or home in self._organizations:
                    continue
                if endpoint in _SHARED and not row.get("organization") and not row.get("is_superuser"):
                    self._add(endpoint, row)
                else:
                    which = f" ({describe(row)})" if organization_of(row) or endpoint == "credentials" else ""
                    self.notes.append(f'Used, but not part of this organization: {noun(endpoint)} "{name}"{which}.')

    def _add(self, endpoint: str, row: Json) -> None:
        kind = object_kind(KIND_NAMES[endpoint])
        is_inside = kind.in_organization or endpoint in ("job_templates", "schedules")
        # References are written for the operator, which prefers an organization only for objects that are in one.
        self._writer.resolver.organization = self._organization["id"] if is_inside else None
        # A user's manifest has the roles in this organization, so another's export must never replace it.
        if is_inside or row.get("organization") or endpoint == "users":
            name = self._names.within(self._organization, endpoint, row)
        else:
            name = self._names.shared(endpoint, row)
        secret = f"{name}-{kind.role.removeprefix('ansible')}"

        def secret_key(key: str) -> Json:
            keys = self.secrets.setdefault(secret, [])
            key = re.sub(r"[^\w.-]", "_", key, flags=re.ASCII)
            keys.append(f"{key}-{len(keys)}" if key in keys else key)
            return {"name": secret, "key": keys[-1]}

        spec = {"connection_secret": self._connection_secret, kind.name_field: row[kind.name_field]}
        if is_inside:
            spec["organization"] = self._organization["name"]
        spec |= self._writer.fields(endpoint, self._fields_of(endpoint, row), row)
        if complete := getattr(self, f"_complete_{endpoint}", None):
            complete(spec, row, secret_key)
        metadata: Json = {"name": name} | ({"namespace": self._namespace} if self._namespace else {})
        if secret in self.secrets:
            metadata["annotations"] = {EXPORTED_ANNOTATION: edition_of(row)}
        self._manifests[endpoint, row["id"]] = {
            "apiVersion": API_VERSION,
            "kind": kind.name,
            "metadata": metadata,
            "spec": spec,
        }
        if endpoint in ("projects", "job_templates", "workflow_job_templates"):
            self._add_schedules(endpoint, row)

    def _fields_of(self, endpoint: str, row: Json) -> list[Field]:
        # AWX derives these from other fields, or has them only for another sort of the object.
        skipped = {
            "projects": {"local_path"} if row.get("scm_type") else set(),
            "inventories": set() if row.get("kind") == "constructed" else {"input_inventories"},
            "instance_groups": {"instances"},
            "users": {"password"},
        }.get(endpoint, set())
        return [field for field in object_kind(KIND_NAMES[endpoint]).spec.fields if field.name not in skipped]

    def _add_schedules(self, endpoint: str, row: Json) -> None:
        for schedule in self._sorted(f"{endpoint}/{row['id']}/schedules/"):
            self._add("schedules", schedule)

    def _sorted(self, path: str, query: Json | None = None) -> list[Json]:
        rows = self._awx.list(path, query)
        return sorted(rows, key=lambda row: (row.get("name") or row.get("identifier") or "", row["id"]))

    def _complete_credentials(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        spec["credential_type"] = self._writer.reference("credential_types", row["credential_type"], as_map=False)
        _move_secrets(spec, "inputs", secret_key)
        sources = self._sorted("credential_input_sources/", {"target_credential": row["id"]})
        _put(spec, "input_sources", [self._writer.fields("", INPUT_SOURCE.fields, source) for source in sources])

    def _complete_notification_templates(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        headers = spec.get("notification_configuration", {}).get("headers") or {}
        for header in [name for name in headers if name.lower() not in _PUBLIC_HEADERS]:
            del headers[header]
            spec.setdefault("headers_from", {})[header] = secret_key(header)
        _move_secrets(spec, "notification_configuration", secret_key, _REVEALED_SETTINGS)

    def _complete_inventories(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        if row["kind"] == "constructed":
            spec |= self._writer.fields("", CONSTRUCTED, self._awx.get(f"constructed_inventories/{row['id']}/"))
        if row["kind"]:
            return
        hosts, groups = (self._entered_by_hand(f"{endpoint}/", row) for endpoint in ("hosts", "groups"))
        _put(spec, "hosts", [self._writer.fields("hosts", HOST.fields, host) for host in hosts])
        for group in groups:
            entry = self._writer.fields("groups", GROUP.fields, group)
            for relation, known in (("hosts", hosts), ("children", groups)):
                members = {member["id"] for member in self._awx.list(f"groups/{group['id']}/{relation}/")}
                _put(entry, relation, [each["name"] for each in known if each["id"] in members])
            spec.setdefault("groups", []).append(entry)
        for source in self._sorted("inventory_sources/", {"inventory": row["id"]}):
            spec.setdefault("sources", []).append(self._writer.fields("inventory_sources", SOURCE.fields, source))
            self._add_schedules("inventory_sources", source)

    def _entered_by_hand(self, path: str, inventory: Json) -> list[Json]:
        rows = self._sorted(path, {"inventory": inventory["id"]})
        return [
            row
            for row in rows
            if not row.get("has_inventory_sources") and not row["description"].startswith(PUSHED_MARK)
        ]

    def _complete_job_templates(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        if spec.pop("host_config_key", None):
            spec["host_config_key_from"] = secret_key("host_config_key")
        self._add_survey(spec, f"job_templates/{row['id']}/", secret_key)

    def _complete_workflow_job_templates(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        self._add_survey(spec, f"workflow_job_templates/{row['id']}/", secret_key)
        nodes = self._sorted("workflow_job_template_nodes/", {"workflow_job_template": row["id"]})
        identifiers = {node["id"]: node["identifier"] for node in nodes}
        for node in nodes:
            template = node["summary_fields"].get("unified_job_template") or {}
            is_approval = template.get("unified_job_type") == "workflow_approval"
            plain = node | {"unified_job_template": None} if is_approval else node
            entry = self._writer.fields("workflow_job_template_nodes", NODE.fields, plain)
            if is_approval:
                given = {key: template[key] for key in ("name", "description", "timeout") if template.get(key)}
                entry["unified_job_template"] = {"type": "workflow_approval", **given}
            for edge in EDGES:
                _put(entry, edge.name, sorted(identifiers[number] for number in node[edge.name]))
            _move_secrets(entry, "extra_data", secret_key)
            spec.setdefault("workflow_nodes", []).append(entry)

    def _add_survey(self, spec: Json, template: str, secret_key: SecretKey) -> None:
        survey = self._awx.get(f"{template}survey_spec/")
        for question in survey.get("spec", []):
            if question.get("default") == ENCRYPTED:
                del question["default"]
                question["default_from"] = secret_key(question["variable"])
        _put(spec, "survey_spec", survey)

    def _complete_schedules(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        template = row["unified_job_template"]
        spec["unified_job_template"] = self._writer.reference("unified_job_templates", template, as_map=True)
        _move_secrets(spec, "extra_data", secret_key)

    def _complete_users(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        has_password = not row.get("external_account")
        if self._awx.server.has_gateway and (original := at_gateway(AwxReader(self._awx), "users", row)):
            # The controller never has the password, and may hear of the auditor's role only when the user next calls.
            has_password = original["password"] == ENCRYPTED
            spec.pop("is_system_auditor", None)
            _put(spec, "is_system_auditor", original.get("is_platform_auditor"))
        if not has_password:
            self.notes.append(
                f'User "{row["username"]}" logs in elsewhere, so has to do that once before being managed.'
            )
        else:
            spec["password_from"] = secret_key("password")
        _put(spec, "roles", self._roles.of_user(row, self._organizations))

    def _complete_teams(self, spec: Json, row: Json, secret_key: SecretKey) -> None:
        _put(spec, "members", self._roles.members(row))
        _put(spec, "roles", self._roles.of_team(row, self._organization["name"]))


def _put(spec: Json, field: str, value: object) -> None:
    if value:
        spec[field] = value


def _move_secrets(spec: Json, field: str, secret_key: SecretKey, revealed: Iterable[str] = ()) -> None:
    values = spec.pop(field, {})
    hidden = [key for key, value in values.items() if value == ENCRYPTED or key in revealed]
    _put(spec, field, {key: value for key, value in values.items() if key not in hidden})
    _put(spec, f"{field}_from", {key: secret_key(key) for key in hidden})
