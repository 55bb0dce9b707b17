"""AnsibleEventStream."""

from ...chains import ResourceName
from ...features import FIXED_STREAM_ADDRESSES
from ...kind import Column
from ...shapes import Field, Struct, Text
from ..fields import KEEP, Attribute, CommaText, Link, Switch
from ..kind import ORGANIZATION, ObjectKind


class _Uuid(Attribute):
    def comparable(self, stored: str | None) -> str:
        return (stored or "").lower().replace("-", "")


KIND = ObjectKind(
    "AnsibleEventStream",
    "An event stream: an address at which Event-Driven Ansible takes webhooks, and passes them to activations.",
    endpoint="eda/event_streams",
    order=144,
    short_name="edastream",
    module="",
    pages=("", "decisions/event-streams/{id}/details"),
    behaviour="eda.event_stream",
    needs=["credential"],
    status=[Field("streamUrl", Text(), "The address to which senders post their events.")],
    columns=[Column("Address", ".status.streamUrl", wide=True)],
    fields=[
        ORGANIZATION,
        Link("credential", "eda/credentials", "What senders must prove, such as a `Token Event Stream` credential."),
        CommaText("additional_data_headers", "The HTTP headers that a rulebook gets with each event."),
        Switch("test_mode", "Keeps the last event for a look in the web interface, and passes none on."),
        _Uuid(
            "uuid",
            Text(max_length=36),
            "The part of the address that the server would choose at random.",
            KEEP,
            feature=FIXED_STREAM_ADDRESSES,
        ),
        Field(
            "write_url_to",
            Struct(Field("secret", ResourceName(), "A Secret in this namespace, which Belfry makes.", required=True)),
            "Where the address goes, under the key `url`.",
        ),
    ],
)
