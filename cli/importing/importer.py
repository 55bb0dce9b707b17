"""A manifest for each declared object, and the parts of each that are not plain fields."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from belfry.api.names import API_VERSION
from belfry.api.objects import ENDPOINTS, KIND_NAMES, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.kind import ObjectKind
from belfry.api.variables import read_variables
from belfry.documents import Json
from belfry.objects.exporting.limits import MAX_SPEC_BYTES
from belfry.objects.exporting.report import Report
from belfry.objects.exporting.resource_names import ResourceNames
from belfry.objects.exporting.secrets import ExportedSecrets
from belfry.objects.secrets.digests import ENCRYPTED
from belfry.problems import PermanentError

from ..schema_faults import admitted
from .declared import NAMELESS, PARENTS, Declared, name_of, title_of
from .entries import Entry, name_in
from .findings import Findings, Place, Refusal
from .grants import Grants
from .inventories import parts_of
from .secrets import move_inputs, move_secrets, public_inputs
from .specs import Specs, keep_maps_whole
from .values import is_empty, plain
from .workflows import nodes_of

_MAP_FIELDS = ("name", "map_type", "triggers", "revoke", "role", "organization", "team")
_AUTHENTICATOR_PLUGINS = "ansible_base.authentication.authenticator_plugins."


class Options(NamedTuple):
    connection_secret: str
    namespace: str | None
    name_prefix: str | None
    manages: bool
    allowed_variables: Sequence[str]


class Importer:
    def __init__(self, entries: dict[str, list[Entry]], options: Options, findings: Findings) -> None:
        self.report = Report()
        self.manifests: list[Json] = []
        self.secrets: list[Json] = []
        self._options = options
        self._findings = findings
        self._declared = Declared(entries, findings)
        self._entries = self._declared.entries
        self._specs = Specs(self._declared.references, findings, options.allowed_variables)
        self._credential_types = {
            each.name_of("name"): each.values.get("inputs") for each in entries["credential_types"]
        }
        definitions = {each.name_of("name"): each.name_of("content_type") for each in entries["role_definitions"]}
        self._grants = Grants(self._specs, definitions)
        homes = {*self._declared.homes.values(), *(each.name_of("name") for each in entries["organizations"])}
        self._organizations = {
            name: {"id": number, "name": name} for number, name in enumerate(sorted(homes - {""}), 1)
        }
        self._names = ResourceNames(self._namesakes, options.name_prefix)

    def run(self) -> None:
        for endpoint, entries in self._entries.items():
            for entry in entries if endpoint not in (*NAMELESS, *PARENTS, "labels") else ():
                with self._findings.converting(title_of(endpoint, entry)):
                    self._add_object(endpoint, entry)
        self._add_settings()
        self._add_roles()
        for label in self._entries["labels"]:
            if label.name_of("name") not in self._declared.references.used_labels:
                message = f"The {title_of('labels', label)}: nothing has it, and a label is made where it is used."
                self._findings.unsupported.append((label.place, message))
        kinds = list(ENDPOINTS)
        self.manifests.sort(key=lambda each: (kinds.index(each["kind"]), each["metadata"]["name"]))

    def _namesakes(self, endpoint: str) -> list[Json]:
        return list(self._organizations.values()) if endpoint == "organizations" else []

    def _add_object(self, endpoint: str, entry: Entry) -> None:
        kind, title, home = object_kind(KIND_NAMES[endpoint]), title_of(endpoint, entry), self._declared.homes[entry]
        if endpoint == "organizations":
            home = entry.name_of("new_name") or entry.name_of("name")
        if endpoint in ("users", "teams"):
            self._grants.add_held(entry, endpoint)
        spec = self._identity(kind, entry, title, home)
        name = self._resource_name(endpoint, name_of(endpoint, entry), home or spec.get("organization", ""))
        secrets = self._secrets_of(kind, name, title)
        if spec.get("state") == "absent":
            # Only what tells the object from its namesakes matters.
            kept = (kind.name_field, "credential_type", "user", "unified_job_template")
            entry.values = {key: value for key, value in entry.values.items() if key in kept}
            entry.enforces_defaults = False
        spec |= self._specs.fields(kind.spec.fields, entry, title, home)
        if complete := getattr(self, f"_complete_{endpoint.replace('/', '_')}", None):
            complete(spec, entry, secrets, title, home)
        self._add(kind, name, spec, secrets, entry.place)
        self._specs.finish(entry, kind.spec.fields, title)
        for need in (need for need in kind.needs if need not in spec and "state" not in spec):
            self._findings.notes.append((entry.place, f"The {title} has no {need}. Add that before you manage it."))

    def _identity(self, kind: ObjectKind, entry: Entry, title: str, home: str) -> Json:
        """The fields that say which object is meant, and whether it is to exist."""
        for field in (kind.name_field, "organization"):
            self._specs.is_public(entry, field, entry.values.get(field), title)
        spec: Json = {kind.name_field: name_of(kind.endpoint, entry)}
        if new_name := entry.take("new_name"):
            spec["previous_names"] = [spec[kind.name_field]]
            entry.values[kind.name_field] = new_name
        if "organization" in kind.fields:
            organization = home or entry.name_of("organization")
            entry.take("organization")
            spec |= {"organization": organization} if organization else {}
        state = entry.take("state", "present")
        if state in ("enabled", "disabled") and "enabled" in kind.fields:
            entry.values["enabled"], state = state == "enabled", "present"
        if state == "exists":
            message = f"With `state: exists`, the collection creates {title} if it is missing. Belfry waits for it."
            self._findings.notes.append((entry.place_of("state"), message))
        return spec | ({} if state in ("present", "enforced") else {"state": state})

    def _resource_name(self, endpoint: str, name: str, home: str) -> str:
        row = {"id": 0, "name": name, "username": name, "hostname": name}
        if not home:
            return self._names.shared(endpoint, row)
        organization = self._organizations.setdefault(home, {"id": len(self._organizations) + 1, "name": home})
        if endpoint == "organizations":
            return self._names.shared(endpoint, organization)
        return self._names.within(organization, endpoint, row)

    def _secrets_of(self, kind: ObjectKind, name: str, title: str) -> ExportedSecrets:
        return ExportedSecrets(f"{name}-{kind.role.removeprefix('ansible')}", title, self.report, refers=False)

    def _add(self, kind: ObjectKind, name: str, spec: Json, secrets: ExportedSecrets, place: Place) -> None:
        namespace = {"namespace": self._options.namespace} if self._options.namespace else {}
        policy = {} if self._options.manages else {"observe_only": True}
        try:
            move_secrets(spec, secrets)
            keep_maps_whole(spec, kind.spec.fields)
            spec = plain({"connection_secret": self._options.connection_secret, **policy, **spec})
            kind.spec.read(spec, "spec")
        except PermanentError as problem:
            raise Refusal(place, problem.message) from None
        manifest = {"apiVersion": API_VERSION, "kind": kind.name, "metadata": {"name": name, **namespace}, "spec": spec}
        for fault in admitted(manifest, kind)[1]:
            raise Refusal(place, fault.message)
        if len(json.dumps(spec)) > MAX_SPEC_BYTES:
            raise Refusal(place, "A resource cannot be larger than 1 MiB. Split it, or import hosts from a source.")
        self.manifests.append(manifest)
        if values := plain(secrets.values):
            data = {key: value if isinstance(value, str) else json.dumps(value) for key, value in values.items()}
            metadata = {"name": secrets.name, **namespace}
            self.secrets.append({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": data})

    def _complete_credentials(self, spec: Json, entry: Entry, secrets: ExportedSecrets, title: str, home: str) -> None:
        owners = ("team",) if home else ("team",) if "team" in entry.values else ("user",)
        for field in ("credential_type", *owners):
            if field in entry.values and self._specs.is_public(entry, field, entry.values[field], title):
                spec[field] = name_in(entry.take(field))
        declared = self._credential_types.get(str(spec.get("credential_type")))
        public = public_inputs(declared if isinstance(declared, dict) else None)
        move_inputs(spec, secrets, public, updates_secrets=entry.take_switch("update_secrets") is not False)
        for source in self._declared.children[entry]["credential_input_sources"]:
            source_title = f'input source "{source.name_of("input_field_name")}" of {title}'
            source.drop("target_credential", "state")
            spec.setdefault("input_sources", []).append(
                self._specs.fields(INPUT_SOURCE.fields, source, source_title, home)
            )
            self._specs.finish(source, INPUT_SOURCE.fields, source_title)

    def _complete_eda_credentials(self, spec: Json, entry: Entry, secrets: ExportedSecrets, title: str, _: str) -> None:
        if self._specs.is_public(entry, "credential_type", sort := entry.take("credential_type"), title) and sort:
            spec["credential_type"] = name_in(sort)
        move_inputs(spec, secrets, public_inputs(None), updates_secrets=True)

    def _complete_eda_event_streams(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        forwards = entry.take_switch("forward_events")
        if "state" not in spec:
            spec["test_mode"] = not forwards
            if forwards is None:
                message = f"Without `forward_events: true`, the collection leaves {title} in test mode."
                self._findings.notes.append((entry.place, message))

    def _complete_eda_activations(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        if self._specs.is_public(entry, "name", rulebook := entry.take("rulebook"), title) and rulebook:
            spec["rulebook"] = rulebook
        for mapping in entry.take_list("event_streams"):
            if not (isinstance(mapping, dict) and mapping.get("source_name") and mapping.get("event_stream")):
                message = "Each of event_streams needs event_stream and source_name. Only the rulebook knows an index."
                raise Refusal(entry.place_of("event_streams"), message)
            self._specs.is_public(entry, "name", mapping, title)
            stream = self._specs.references.as_text("eda/event_streams", mapping["event_stream"], home)
            spec.setdefault("event_streams", []).append({"source_name": mapping["source_name"], "event_stream": stream})

    def _complete_users(self, spec: Json, entry: Entry, *_: object) -> None:
        """The collection's `change_me` for a user without a password is not carried over."""
        if entry.take_switch("update_secrets") is False or ("password" not in spec and "state" not in spec):
            spec["password"] = ENCRYPTED

    def _complete_projects(self, spec: Json, entry: Entry, *_: object) -> None:
        if spec.get("scm_type", "manual") != "manual":
            spec.pop("local_path", None)  # AWX chooses it.

    def _complete_applications(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        if spec.get("client_type") == "confidential":
            message = f"If AWX lacks {title}, add write_client_to, because AWX shows a new one's secret only once."
            self._findings.notes.append((entry.place, message))

    def _complete_inventories(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        if "copy_from" in entry.values:
            spec["copy_from"] = self._specs.references.as_text("inventories", entry.take("copy_from"), home)
        if spec.get("kind") != "constructed":
            for field in ("source_vars", "limit", "update_cache_timeout", "verbosity"):
                spec.pop(field, None)
        if spec.get("state") != "absent":
            spec |= parts_of(spec, self._declared.children[entry], self._specs, title, home)

    def _complete_workflow_job_templates(
        self, spec: Json, entry: Entry, secrets: ExportedSecrets, title: str, home: str
    ) -> None:
        if not home:
            spec["no_organization"] = True
        if nodes := nodes_of(entry, self._specs, secrets, title, home):
            spec["workflow_nodes"] = nodes

    def _complete_schedules(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        if template := entry.take("unified_job_template"):
            self._specs.is_public(entry, "name", template, title)
            spec["unified_job_template"] = self._specs.references.as_map("unified_job_templates", template, home)
        if entry.is_exported and "enabled" not in spec:
            spec["create_disabled"] = True

    def _complete_authenticators(self, spec: Json, entry: Entry, _: ExportedSecrets, title: str, home: str) -> None:
        if "type" in spec:
            spec["type"] = spec["type"].removeprefix(_AUTHENTICATOR_PLUGINS)
        maps = self._declared.children[entry]["authenticator_maps"]
        for each in sorted(maps, key=lambda each: int(order) if (order := each.name_of("order")).isdecimal() else 0):
            map_title = f'map "{each.name_of("name")}" of {title}'
            self._specs.is_public(each, "name", each.values, map_title)
            revokes = {"revoke": each.take_switch("revoke")} if "revoke" in each.values else {}
            given = {field: each.take(field) for field in _MAP_FIELDS if field in each.values}
            spec.setdefault("maps", []).append(given | revokes)
            each.drop("authenticator", "order", "state")
            self._specs.finish(each, (), map_title)

    def _add_settings(self) -> None:
        kind = object_kind(KIND_NAMES["settings"])
        for field in ("settings", "gateway_settings"):
            values: Json = {}
            for entry in self._entries[field]:
                with self._findings.converting("these settings"):
                    values |= _settings_in(entry)
                    self._specs.finish(entry, (), "these settings")
            if values:
                with self._findings.converting("the settings"):
                    name = self._resource_name("settings", field, "")
                    secrets = self._secrets_of(kind, name, "the settings")
                    self._add(kind, name, {field: values}, secrets, self._entries[field][0].place)

    def _add_roles(self) -> None:
        for endpoint, add in (("roles", self._grants.add_roles), ("role_assignments", self._grants.add_assignment)):
            for entry in self._entries[endpoint]:
                with self._findings.converting("a role"):
                    add(entry)
        kind = object_kind(KIND_NAMES["role_bindings"])
        for role, place, spec in self._grants.bindings():
            home = role.organization or (str(role.object) if role.target == "organization" else "")
            name = self._resource_name(kind.endpoint, f"{role.name} {role.object}", home)
            with self._findings.converting("a role"):
                self._add(kind, name, spec, self._secrets_of(kind, name, "a role"), place)


def _settings_in(entry: Entry) -> Json:
    """An entry has a map of settings, or one name and its value."""
    entry.take("state")
    values = entry.take("settings", {})
    if not isinstance(values, dict):
        raise Refusal(entry.place_of("settings"), "settings must be a map.")
    if is_empty(name := entry.take("name")):
        return dict(values)
    return {**values, str(name): _as_setting(entry.take("value", ""))}


def _as_setting(value: object) -> object:
    """The module turns a single setting's text into the switch, number, list or map that it spells."""
    if type(value) is not str:
        return value
    if value.lower() in ("true", "false", "t", "f"):
        return value.lower().startswith("t")
    if value[:1] + value[-1:] in ("{}", "[]"):
        with suppress(PermanentError):
            return read_variables(f"value: {value}", "value")["value"]
    with suppress(ValueError):
        return int(value)
    return value
