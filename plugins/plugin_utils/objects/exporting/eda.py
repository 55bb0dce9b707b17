"""An organization's objects in Event-Driven Ansible, and the parts of each that are not plain fields."""

from ...awx.client import AwxRefused
from ...awx.server import EDA
from ...documents import Json
from ..kinds.eda.records import ENDPOINTS
from ..reading.twins import at_eda
from ..secrets.digests import ENCRYPTED
from .reader import ExportReader
from .report import Report
from .secrets import ExportedSecrets
from .spec_writer import SpecWriter

# Newer servers have these, and no spec does.
_UNDECLARED = (
    *("awx_token_id", "enable_persistence", "restart_on_project_update", "update_revision_on_launch"),
    *("k8s_pod_service_account_name", "k8s_pod_labels", "k8s_pod_annotations", "k8s_pod_node_selector"),
    "k8s_pod_tolerations",
)


class ExportedEda:
    def __init__(self, reader: ExportReader, writer: SpecWriter, report: Report) -> None:
        self._reader = reader
        self._writer = writer
        self._report = report

    def objects_of(self, organization: Json) -> list[tuple[str, Json]]:
        """Each with its endpoint."""
        server, reader = self._reader.awx.server, self._reader
        if not server.serves(EDA):
            return []
        try:
            own = organization if server.is_eda_alone else at_eda(reader, "organizations", organization)
            if not own:
                return []
            rows = [(at, row) for at in ENDPOINTS for row in reader.children(at, "organization", own["id"])]
        except AwxRefused:
            self._report.losses.append(
                f'What "{organization["name"]}" has in Event-Driven Ansible, which refuses this login.'
            )
            return []
        return sorted(rows, key=lambda each: (each[1]["name"], each[1]["id"]))

    def complete(self, endpoint: str, spec: Json, row: Json, secrets: ExportedSecrets, title: str) -> None:
        for field in filter(row.get, _UNDECLARED):
            self._report.losses.append(f"The {field} of {title}.")
        match endpoint.removeprefix(EDA):
            case "credentials":
                sort = self._writer.reference(f"{EDA}credential_types", row["credential_type"], as_map=False)
                spec["credential_type"] = sort
                secrets.move(spec, "inputs")
            case "projects" if spec.get("proxy") == ENCRYPTED:
                del spec["proxy"]
                spec |= secrets.hidden("proxy", "proxy")
            case "activations":
                self._complete_activation(spec, row, title)

    def _complete_activation(self, spec: Json, row: Json, title: str) -> None:
        spec["rulebook"] = row["rulebook_name"]
        for mapping in row["event_streams"]:
            stream = self._writer.reference(f"{EDA}event_streams", mapping["event_stream_id"], as_map=False)
            spec.setdefault("event_streams", []).append({"source_name": mapping["source_name"], "event_stream": stream})
        variables = spec.get("extra_vars")
        for name, value in variables.items() if isinstance(variables, dict) else ():
            if value == ENCRYPTED:
                self._report.losses.append(f"The encrypted variable {name} of {title}, which the server hides.")
