"""Which of AWX's objects an export holds, and the parts of each that are not plain fields."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import NamedTuple

from ...api.names import API_VERSION
from ...api.objects import ENDPOINTS, KIND_NAMES, name_field, object_kind
from ...api.objects.credentials import INPUT_SOURCE
from ...api.objects.inventories import CONSTRUCTED, SOURCE
from ...api.shapes import Field, Id, Variables
from ...awx.client import Awx
from ...awx.lookup import find_named
from ...awx.naming import describe, noun, organization_id, organization_of
from ...awx.server import EDA, GATEWAY
from ...documents import Json, quoted
from ...problems import PermanentError
from ..planning.deletion_notice import without_notice
from ..planning.planner import EXPORTED_ANNOTATION, edition_of
from ..reading.twins import at_gateway
from ..secrets.digests import ENCRYPTED
from .eda import ExportedEda
from .inventory import ExportedInventory
from .limits import fit
from .reader import ExportReader
from .report import Report
from .resource_names import ResourceNames
from .roles import ExportedRoles
from .secrets import ExportedSecrets
from .spec_writer import SpecWriter
from .suspects import check_no_secrets
from .templates import ExportedTemplates
from .values import map_form

_IN_ORGANIZATION = (
    *("credentials", "execution_environments", "notification_templates", "projects", "inventories"),
    *("job_templates", "workflow_job_templates", "teams"),
)
# These belong to no organization. They are exported if something uses them and AWX does not come with them.
_SHARED = ("credential_types", "execution_environments", "instance_groups", "users", "role_definitions")
_BUILT_IN_NAMES = ("default", "controlplane", "AWX EE (latest)", "Control Plane Execution Environment")
_WORKFLOWS = "workflow_job_templates"


class Options(NamedTuple):
    connection_secret: str
    namespace: str | None
    name_prefix: str | None
    secret_references: bool
    allowed_variables: Sequence[str]


class Exporter:
    def __init__(self, awx: Awx, options: Options) -> None:
        self.report = Report()
        self._awx = awx
        self._options = options
        self._reader = ExportReader(awx)
        self._writer = SpecWriter(self._reader, self.report)
        self._roles = ExportedRoles(self._reader, self._writer, self.report.notes)
        self._templates = ExportedTemplates(self._reader, self._writer, self.report)
        self._eda = ExportedEda(self._reader, self._writer, self.report)
        self._names = ResourceNames(self._all_rows, options.name_prefix)
        self._manifests: dict[tuple[str, int], Json] = {}
        # All that are exported, by name, and the one whose turn it is.
        self._organizations: dict[str, Json] = {}
        self._organization: Json = {}

    def export(self, names: list[str]) -> list[Json]:
        rows = [self._find_organization(name) for name in names or [""]]
        self._organizations = {row["name"]: row for row in sorted(rows, key=lambda row: row["id"])}
        for organization in self._organizations.values():
            self._add_organization(organization)
        if self._awx.server.serves("projects"):
            self._add_those_without_organization()
        kinds = list(ENDPOINTS)
        manifests = sorted(
            self._manifests.values(), key=lambda each: (kinds.index(each["kind"]), each["metadata"]["name"])
        )
        custom = [each for key, each in self._manifests.items() if self._is_custom_credential(*key)]
        check_no_secrets(manifests, custom, self._options.allowed_variables)
        return manifests

    def export_object(self, organization: int, endpoint: str, row: Json) -> list[Json]:
        """One object with its schedules, for a Secret. So unlike an export for Git, it may hold secret variables."""
        self._organization = self._awx.get(f"organizations/{organization}/")
        self._organizations = {self._organization["name"]: self._organization}
        if endpoint != "schedules":
            self._add(endpoint, row)
        elif template := self._reader.by_id("unified_job_templates", row["unified_job_template"]):
            self._add(endpoint, row, template | {"organization": organization})
        for (_, number), manifest in self._manifests.items():
            # Applying it must not replace a resource that has the name which an export would choose.
            manifest["metadata"]["name"] += f"--{number}"
        return list(self._manifests.values())

    def _is_custom_credential(self, endpoint: str, number: int) -> bool:
        row = self._reader.by_id(endpoint, number) if endpoint.endswith("credentials") else None
        types = endpoint.replace("credentials", "credential_types")
        return bool(row and not self._writer.referenced.get((types, row["credential_type"]), {}).get("managed"))

    @property
    def _organizations_endpoint(self) -> str:
        return f"{EDA}organizations" if self._awx.server.is_eda_alone else "organizations"

    def _all_rows(self, endpoint: str) -> list[Json]:
        return self._reader.table(self._organizations_endpoint if endpoint == "organizations" else endpoint).whole()

    def _add_organization(self, organization: Json) -> None:
        self._organization = organization
        if at_eda := self._eda.objects_of(organization):
            self._roles.heed_eda()
        for endpoint, row in at_eda:
            self._add_if_declarable(endpoint, row)
        if self._awx.server.serves("projects"):
            self._add_at_controller(organization)
        self._add_shared()

    def _add_if_declarable(self, endpoint: str, row: Json) -> None:
        if not row.get("managed") and not row.get("pending_deletion"):
            self._add(endpoint, row)

    def _add_at_controller(self, organization: Json) -> None:
        self._add("organizations", organization)
        for endpoint in _IN_ORGANIZATION:
            for row in self._children(endpoint, "organization", organization):
                self._add_if_declarable(endpoint, row)
        for row in self._applications_of(organization):
            self._add("applications", row)
        for user in self._roles.users_of(organization):
            self._writer.referenced["users", user["id"]] = user

    def _applications_of(self, organization: Json) -> list[Json]:
        server = self._awx.server
        if not server.has_gateway:
            return self._children("applications", "organization", organization) if server.has("applications") else []
        original = at_gateway(self._reader, "organizations", organization)
        rows = self._children(f"{GATEWAY}applications", "organization", original) if original else []
        return [row | {"organization": organization["id"]} for row in rows]

    def _add_those_without_organization(self) -> None:
        """A workflow may have none. Other objects are left without one only when theirs is deleted."""
        left = list(self._awx.list(f"{_WORKFLOWS}/", {"organization__isnull": "true"}))
        while row := next((each for each in left if self._is_connected(each)), None):
            left.remove(row)
            if (_WORKFLOWS, row["id"]) not in self._manifests:
                self._add(_WORKFLOWS, row)
                self._add_shared()
        for row in left:
            self.report.losses.append(
                f"The {_title(_WORKFLOWS, row)}, which has no organization and runs nothing that is exported."
            )
        for endpoint in ("projects", "inventories", "job_templates", "notification_templates"):
            for row in self._awx.list(f"{endpoint}/", {"organization__isnull": "true"}):
                if not row.get("pending_deletion"):
                    self.report.losses.append(f"The {_title(endpoint, row)}, which has no organization.")

    def _is_connected(self, workflow: Json) -> bool:
        nodes = self._children("workflow_job_template_nodes", "workflow_job_template", workflow)
        numbers = filter(None, (node["unified_job_template"] for node in nodes))
        templates = filter(None, (self._reader.by_id("unified_job_templates", number) for number in numbers))
        return (
            (_WORKFLOWS, workflow["id"]) in self._manifests
            or self._reader.table("organizations").count == len(self._organizations)
            or any(
                organization_of(each) in self._organizations or (_WORKFLOWS, each["id"]) in self._manifests
                for each in templates
            )
        )

    def _find_organization(self, name: str) -> Json:
        endpoint = self._organizations_endpoint
        if name:
            # A shell leaves no quotes to tell by, so a number is an id first.
            row = find_named(self._awx, endpoint, Id(name) if name.isdecimal() else name, where="--organization")
            for other in self._awx.list(f"{endpoint}/", {"name": name}) if row["name"] != name else ():
                self.report.notes.append(
                    f'Took {name} for the id of "{row["name"]}". "{name}" has the id {other["id"]}.'
                )
            return row
        rows = _by_name(self._all_rows("organizations"))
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
                if row.get("type") == "workflow_job_template" and not home:
                    if (_WORKFLOWS, number) not in self._manifests:
                        self._add(_WORKFLOWS, row)
                elif endpoint in _SHARED and not row.get("organization") and not row.get("is_superuser"):
                    self._add(endpoint, row)
                else:
                    which = f" ({describe(row)})" if organization_of(row) or endpoint == "credentials" else ""
                    self.report.losses.append(f"The {_title(endpoint, row)}{which}, which is used but not exported.")

    def _add(self, endpoint: str, row: Json, template: Json | None = None) -> None:
        """`template` is the one that a schedule belongs to."""
        kind, title = object_kind(KIND_NAMES[endpoint]), _title(endpoint, row, template)
        if row.get("description"):
            row = row | {"description": without_notice(row["description"])}
        if lacking := [need for need in kind.needs if need in row and not row[need]]:
            self.report.losses.append(f"The {title}, which has no {lacking[0]}.")
            return
        home = row["id"] if endpoint == "organizations" else organization_id(template or row)
        is_inside = bool(home) and (kind.in_organization or endpoint in ("job_templates", "schedules"))
        self._writer.enter(self._organization if home else None, is_stated=is_inside)
        # A user's manifest has the roles in this organization, so another's export must never replace it.
        if is_inside or row.get("organization") or endpoint == "users":
            name = self._names.within(self._organization, endpoint, row)
        else:
            name = self._names.shared(endpoint, row)
        secret = f"{name}-{kind.role.removeprefix('ansible')}"
        secrets = ExportedSecrets(secret, title, self.report, refers=self._options.secret_references)
        spec = {"connection_secret": self._options.connection_secret, kind.name_field: row[kind.name_field]}
        if is_inside:
            spec["organization"] = self._organization["name"]
        elif endpoint == _WORKFLOWS:
            spec["no_organization"] = True
        # The rows are shared, and what follows takes secrets out of their maps.
        spec |= deepcopy(self._writer.fields(endpoint, self._fields_of(endpoint, row), row, title))
        if template:
            self._templates.complete_schedule(spec, row, template, secrets, title)
        elif endpoint in ("job_templates", _WORKFLOWS):
            self._templates.complete(spec, row, secrets, title)
        elif endpoint.startswith(EDA):
            self._eda.complete(endpoint, spec, row, secrets, title)
        elif complete := getattr(self, f"_complete_{endpoint}", None):
            complete(spec, row, secrets)
        _keep_maps_whole(spec, kind.spec.fields)
        fit(spec, kind, title, self.report)
        metadata: Json = {"name": name} | ({"namespace": self._options.namespace} if self._options.namespace else {})
        if secrets.has_placeholders:
            metadata["annotations"] = {EXPORTED_ANNOTATION: edition_of(row)}
        self._manifests[endpoint, row["id"]] = {
            "apiVersion": API_VERSION,
            "kind": kind.name,
            "metadata": metadata,
            "spec": spec,
        }
        if endpoint in ("projects", "job_templates", _WORKFLOWS):
            self._add_schedules(row)
        for source in self._children("inventory_sources", "inventory", row) if endpoint == "inventories" else ():
            self._add_schedules(source | {"organization": home})

    def _fields_of(self, endpoint: str, row: Json) -> list[Field]:
        # AWX derives these from other fields, or has them only for another sort of the object.
        skipped = {
            "projects": {"local_path"} if row.get("scm_type") else set(),
            "inventories": set() if row.get("kind") in ("constructed", "federated") else {"input_inventories"},
            "instance_groups": {"instances"},
            "users": {"password"},
        }.get(endpoint, set())
        return [field for field in object_kind(KIND_NAMES[endpoint]).spec.fields if field.name not in skipped]

    def _add_schedules(self, template: Json) -> None:
        for schedule in self._children("schedules", "unified_job_template", template):
            self._add("schedules", schedule, template)

    def _children(self, endpoint: str, parent_field: str, parent: Json) -> list[Json]:
        return _by_name(self._reader.children(endpoint, parent_field, parent["id"]))

    def _complete_applications(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        self.report.losses.append(
            f"The client id and secret of {_title('applications', row)}, because each AWX makes its own. "
            "To create it in another AWX, add `write_client_to`."
        )

    def _complete_credentials(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        spec["credential_type"] = self._writer.reference("credential_types", row["credential_type"], as_map=False)
        secrets.move(spec, "inputs")
        for source in self._children("credential_input_sources", "target_credential", row):
            entry = self._writer.fields("", INPUT_SOURCE.fields, source, _title("credentials", row))
            _keep_maps_whole(entry, INPUT_SOURCE.fields)
            spec.setdefault("input_sources", []).append(entry)

    def _complete_notification_templates(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        secrets.move_notification_settings(spec)

    def _complete_projects(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        if row.get("webhook_service"):
            self.report.losses.append(f"The webhook key of {_title('projects', row)}, because each AWX makes its own.")

    def _complete_inventories(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        title = _title("inventories", row)
        if (row["summary_fields"].get("labels") or {}).get("count"):
            self.report.losses.append(f"The labels of {title}.")
        if row["kind"] == "constructed" and (details := self._reader.by_id("constructed_inventories", row["id"])):
            spec |= self._writer.fields("", CONSTRUCTED, details, title)
        if row["kind"]:
            return
        spec |= ExportedInventory(row, self._reader, self._writer, self.report).fields()
        for source in self._children("inventory_sources", "inventory", row):
            entry = self._writer.fields("inventory_sources", SOURCE.fields, source, _title("sources", source, row))
            spec.setdefault("sources", []).append(entry)

    def _complete_users(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        has_password = not row.get("external_account")
        if self._awx.server.home_of("users") and (original := at_gateway(self._reader, "users", row)):
            # The controller never has the password, and may hear of the auditor's role only when the user next calls.
            has_password = original["password"] == ENCRYPTED
            spec.pop("is_system_auditor", None)
            _put(spec, "is_system_auditor", original.get("is_platform_auditor"))
        if not has_password:
            self.report.notes.append(
                f'User "{row["username"]}" logs in elsewhere, so has to do that once before being managed.'
            )
        else:
            spec |= secrets.hidden("password", "password")
        _put(spec, "roles", self._roles.of_user(row, self._organizations))

    def _complete_teams(self, spec: Json, row: Json, secrets: ExportedSecrets) -> None:
        _put(spec, "members", self._roles.members(row))
        _put(spec, "roles", self._roles.of_team(row, self._organization["name"]))


def _title(endpoint: str, row: Json, parent: Json | None = None) -> str:
    return f'{noun(endpoint)} "{row[name_field(endpoint)]}"' + (f' of "{parent["name"]}"' if parent else "")


def _by_name(rows: Iterable[Json]) -> list[Json]:
    return sorted(rows, key=lambda row: (row.get("name", ""), row["id"]))


def _put(spec: Json, field: str, value: object) -> None:
    if value:
        spec[field] = value


def _keep_maps_whole(spec: Json, fields: Iterable[Field]) -> None:
    for field in fields:
        if isinstance(field.shape, Variables) and isinstance(spec.get(field.name), dict):
            spec[field.name] = map_form(spec[field.name], ordered=False)
