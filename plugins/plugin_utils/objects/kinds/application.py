"""OAuth applications. AWX shows a client secret only in its reply to the creation, and can make no other."""

from dataclasses import replace

from ...api.shapes import Id
from ...awx.server import GATEWAY
from ...documents import Json
from ...kube.sources import Source
from ...problems import PermanentError, invalid_spec
from ..plan import RECORD, Change, Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.saving import saved_fields
from ..reading.twins import gateway_id
from ..secrets.outputs import check_writable

FIELD = "write_client_to"
_START_ANEW = "set `state: absent`, and then take that out again. This revokes its tokens, and gives it a new client id"


class _WhereTokensAreMade(Identity):
    def on_server(self, awx_object: AwxObject) -> AwxObject:
        server = awx_object.reader.awx.server
        if server.has_gateway:
            return replace(awx_object, endpoint=f"{GATEWAY}applications")
        if not server.has("applications"):
            instead = "AWX dropped them after 24.6.1. Let the program log in as a user of its own."
            raise server.lacks("OAuth applications", instead=instead)
        return awx_object

    def scope(self, awx_object: AwxObject, tracked: Json | None) -> Json:
        """The gateway has ids of its own for organizations, and a tracked record has such an id already."""
        scope, reader = super().scope(awx_object, tracked), awx_object.reader
        is_controllers = scope["organization"] and (awx_object.values.get("organization") or not tracked)
        if not (is_controllers and awx_object.endpoint.startswith(GATEWAY)):
            return scope
        organization = awx_object.resolver.find("organizations", Id(scope["organization"]), "spec.organization")
        return {"organization": gateway_id(reader, "organizations", organization)}


class Application(Behaviour):
    identity = _WhereTokensAreMade()

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        # AWX would answer as if it had saved this.
        if found.row and "authorization_grant_type" in difference.body:
            raise invalid_spec(
                f"The {awx_object} has the authorization_grant_type {found.row['authorization_grant_type']}, which "
                f"AWX cannot change. To make it anew, {_START_ANEW}."
            )
        return difference

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        name, saved = _secret_name(awx_object), saved_fields(awx_object, plan)
        is_confidential = ((plan.row or {}) | saved)["client_type"] == "confidential"
        if not name and is_confidential and plan.row is None:
            raise invalid_spec(
                f"spec.{FIELD} is required to create {awx_object}, because AWX shows its client secret only once."
            )
        if not name:
            return plan
        plan += Plan(managed={FIELD: {name: {}}})
        if plan.row is None:
            return _keeping_reply(awx_object, plan, name)
        if not awx_object.cluster.shows_outputs:
            is_new_name = plan.before and name not in plan.before.get(FIELD, {})
            warning = f'AWX cannot show the client secret again, so Secret "{name}" must hold it already.'
            return plan + Plan(warnings=[warning] if is_confidential and is_new_name else [])
        if not is_confidential:
            return plan + _plan_client_id(awx_object, plan.row, name)
        if "client_type" in saved and not _holds_client(awx_object, plan.row, name):
            raise invalid_spec(
                f"The {awx_object} is public, and AWX would not show the secret that it needs as a confidential "
                f"one. To make it anew, {_START_ANEW}."
            )
        return plan

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        """A lost secret is only reported: making the application anew would revoke its tokens."""
        name = _secret_name(awx_object)
        is_owed = name in plan.managed.get(FIELD, {}) and row["client_type"] == "confidential"
        if not (is_owed and awx_object.cluster.shows_outputs) or _holds_client(awx_object, row, name):
            return Observation()
        return Observation(
            PermanentError(
                "ClientSecretLost",
                f'Secret "{name}" lacks the client id and secret of {awx_object}, and AWX shows the secret only once. '
                f"If you have a copy, put client_id and client_secret into that Secret. Otherwise {_START_ANEW}.",
            )
        )


def _secret_name(awx_object: AwxObject) -> str:
    return str(awx_object.values.get(FIELD, {}).get("secret", ""))


def _secret(awx_object: AwxObject, name: str) -> Source | None:
    cluster = awx_object.cluster
    return cluster.output(awx_object.resource.namespace, name) if cluster.shows_outputs else None


def _client_id_in(secret: Source | None) -> str:
    return secret.data.get("client_id", b"").decode(errors="replace").strip() if secret else ""


def _holds_client(awx_object: AwxObject, row: Json, name: str) -> bool:
    """Whoever made the Secret, since nothing is written to it. AWX cannot say whether the secret is the right one."""
    secret = _secret(awx_object, name)
    return bool(secret and secret.data.get("client_secret")) and _client_id_in(secret) == row["client_id"]


def _keeping_reply(awx_object: AwxObject, plan: Plan, name: str) -> Plan:
    _check_replaceable(awx_object, _secret(awx_object, name))
    [creation] = (write for write in plan.writes if write.creates == RECORD)
    changes = [*creation.changes, Change((FIELD,), None, name)]
    whole = replace(creation, changes=changes, output={"secret": name, "fields": ["client_id", "client_secret"]})
    return replace(plan, writes=[whole if write is creation else write for write in plan.writes])


def _plan_client_id(awx_object: AwxObject, row: Json, name: str) -> Plan:
    secret = _secret(awx_object, name)
    if _client_id_in(secret) == row["client_id"]:
        return Plan()
    _check_replaceable(awx_object, secret)
    # Beside another id, a client secret is that of an application which has gone.
    output = {"secret": name, "fields": ["client_id"], "stale": ["client_secret"] if _client_id_in(secret) else []}
    changes = [Change((FIELD,), None, name)]
    return Plan(writes=[Write("write_secret", "GET", awx_object.endpoint, row["id"], changes=changes, output=output)])


def _check_replaceable(awx_object: AwxObject, secret: Source | None) -> None:
    """The Secret may hold the only copy of another application's secret, as after a rename in a rebuilt cluster."""
    if secret is None:
        return
    check_writable(secret.name, secret.metadata, awx_object.resource.document)
    # AWX refuses to filter by client id.
    for row in awx_object.reader.awx.list(f"{awx_object.endpoint}/") if secret.data.get("client_secret") else ():
        if row["client_id"] == _client_id_in(secret):
            raise PermanentError(
                "SecretTaken",
                f'{secret} holds the client secret of application "{row["name"]}", which AWX still has. To rename '
                f"that application, list it in spec.previous_names. Otherwise name another Secret in spec.{FIELD}.",
            )


BEHAVIOUR = Application()
