"""Knowing that a large AWX would answer as it did, without listing thousands of records in every sweep.

AWX has two witnesses of a change, and it takes both. `modified` misses links, deletions and saves of single fields.
The activity stream does not say which questions a new or renamed record now answers.
"""

import json
from collections import defaultdict

from ..awx.client import PAGE_SIZE
from ..documents import Json
from ..problems import Problem
from .activity import is_grant, records_in
from .objects_client import SweepAwx

# What plans read in these records changes only when someone edits AWX. That is not so for a project's or a source's
# status, a schedule's next run, the hosts and groups that a sync imports, or what a gateway passes on.
FOLLOWED = (
    *("job_templates", "workflow_job_templates", "workflow_job_template_nodes", "unified_job_templates"),
    *("credentials", "credential_types", "inventories", "execution_environments", "notification_templates"),
    "instance_groups",
)
# Other records show these fields, or take them over.
_SHOWN_ELSEWHERE = {"name", "username", "organization", "credential_type"}
# No followed record refers to these.
_LEAVES = ("host", "group", "schedule")


class StandingAnswers:
    """`answers` has, by question, the digest of its answer and the ids of the records in it.

    Such a question is the JSON of a reader's method, an endpoint, a field and the value that records have there.
    """

    def __init__(self, answers: dict[str, tuple[str, list[int]]], *, is_large: bool) -> None:
        self.answers = answers
        # An AWX whose lists fit on a page is simply read.
        self.is_large = is_large
        # Those about which some answers stood at the start of this sweep.
        self.endpoints: set[str] = set()
        self._is_followed = False

    def follow(self, awx: SweepAwx) -> None:
        """Call it before the sweep reads any record, and then catch up at once."""
        self._is_followed = _sees_every_edit(awx)

    def keep(self, question: str, endpoint: str, digest: str, rows: list[Json]) -> None:
        # A credential without an organization goes by its owners, and the role API may change those unseen.
        is_personal = endpoint == "credentials" and not all(row.get("organization") for row in rows)
        if self._is_followed and endpoint in FOLLOWED and not is_personal:
            self.answers[question] = digest, [row["id"] for row in rows]
        else:
            self.answers.pop(question, None)

    def catch_up(self, awx: SweepAwx, entries: list[Json] | None, since: str) -> None:
        """Drops the answers that the stream's new `entries`, or a save after `since`, may have changed."""
        answers, self.answers = self.answers, {}
        if not (self._is_followed and since) or entries is None or not all(map(_is_confined, entries)):
            return
        # By number alone, because an entry may give a record the type of its base class.
        named = {number for entry in entries for kind, number in records_in(entry) if kind not in _LEAVES}
        by_endpoint = defaultdict(list)
        for question in answers:
            _, endpoint, field, value = json.loads(question)
            by_endpoint[endpoint].append((question, field, value))
        for endpoint, questions in by_endpoint.items():
            if (saved := _saved_since(awx, endpoint, since)) is None:
                continue
            changed = named | {row["id"] for row in saved}
            values = {field: {row.get(field) for row in saved} for field in {field for _, field, _ in questions}}
            for question, field, value in questions:
                if value not in values[field] and changed.isdisjoint(answers[question][1]):
                    self.answers[question] = answers[question]
                    self.endpoints.add(endpoint)


def _sees_every_edit(awx: SweepAwx) -> bool:
    """Other users see only part of the stream, and what they may see of AWX can change without an entry in it."""
    try:
        user = awx.get_briefly("me/")["results"][0]
        sees_all = user["is_superuser"] or user["is_system_auditor"]
        return bool(sees_all and awx.get_briefly("settings/system/").get("ACTIVITY_STREAM_ENABLED"))
    except Problem:
        return False


def _is_confined(entry: Json) -> bool:
    """Whether the entry has changed only the records that it names. A deletion also clears what referred to one."""
    kind, operation = entry["object1"], entry["operation"]
    # Workflow nodes show their approvals, and a setting may have turned the stream off for a while.
    if kind in ("workflow_approval_template", "setting"):
        return False
    if operation == "create" or is_grant(entry) or (kind in _LEAVES and not entry["object2"]):
        return True
    is_shown = operation == "update" and not _SHOWN_ELSEWHERE.isdisjoint(entry.get("changes") or _SHOWN_ELSEWHERE)
    return operation != "delete" and not is_shown and all(number for _, number in records_in(entry))


def _saved_since(awx: SweepAwx, endpoint: str, since: str) -> list[Json] | None:
    """None if that is not known, or they are so many that the whole list had better be read."""
    try:
        page = awx.get_briefly(f"{endpoint}/", {"modified__gt": since, "page_size": PAGE_SIZE})
    except Problem:
        return None
    return None if page.get("next") else list(page["results"])
