"""AnsibleProject."""

from typing import Any

from ...documents import Json
from ..features import PROJECT_WEBHOOKS
from ..kind import Column
from ..shapes import MAX_INT32, Field, Integer, Text
from .fields import KEEP, Attribute, Link, Switch
from .kind import DESCRIPTION, ORGANIZATION, ObjectKind, notifications, old_result
from .revisions import SEEN_REVISION, SYNC_REVISION
from .templates import WEBHOOK_SERVICES


class ScmType(Text):
    """AWX's word for a manual project is the empty string, and its pages show the types with capitals."""

    def schema(self) -> Json:
        forms = (form for choice in self.choices for form in (choice, choice.title(), choice.upper()))
        return {"type": "string", "enum": list(dict.fromkeys(forms))}

    def read(self, value: Any, where: str) -> str:
        word = super().read(value.lower() if isinstance(value, str) else value, where)
        return "" if word == "manual" else word


KIND = ObjectKind(
    "AnsibleProject",
    "A project: a source of playbooks. It is Ready once AWX has synced it.",
    endpoint="projects",
    order=90,
    short_name="awxproject",
    module="project",
    pages=("projects/{id}/details", "execution/projects/{id}/details"),
    behaviour="project",
    status=[
        Field("revision", Text(), "The revision that AWX last synced."),
        Field("syncId", Integer(0, 2**53), "The id of the last sync, if it failed."),
        SEEN_REVISION,
        Field("syncAfter", Integer(0, 2**53), "Until `syncRevision` is synced: only a sync with a higher id counts."),
        old_result("AnsibleProjectResult"),
    ],
    columns=[Column("Revision", ".status.revision", wide=True)],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Attribute(
            "scm_type",
            ScmType("git", "svn", "archive", "insights", "manual", ""),
            "Where the content comes from. With `scm_url` and no type, it is `git`.",
        ),
        Attribute("scm_url", Text(max_length=1024), "The address of the repository or archive.", aliases=["repo"]),
        Attribute("scm_branch", Text(max_length=256), "The branch, tag or commit to check out.", aliases=["branch"]),
        Attribute("scm_refspec", Text(max_length=1024), "Further Git refs to fetch."),
        Link("credential", "credentials", "The Source Control credential.", aliases=["scm_credential"]),
        Attribute("local_path", Text(max_length=1024), "Manual projects: the folder in AWX's project root.", KEEP),
        SYNC_REVISION,
        Switch("scm_clean", "Discards local changes before each sync."),
        Switch("scm_delete_on_update", "Starts each sync from an empty folder."),
        Switch("scm_track_submodules", "Moves submodules to the tip of their branch."),
        Switch("scm_update_on_launch", "Syncs before each job. On by default when the address is spelt `repo`."),
        Attribute("scm_update_cache_timeout", Integer(), "Seconds for which a sync is recent enough for a job.", 0),
        Switch("allow_override", "Lets job templates choose another branch."),
        Attribute("timeout", Integer(-1, MAX_INT32), "Seconds after which a sync is stopped; 0 for AWX's setting.", 0),
        Link("default_environment", "execution_environments", "The execution environment of its templates' jobs."),
        Link("signature_validation_credential", "credentials", "The GPG key that the content must be signed with."),
        Attribute("webhook_service", WEBHOOK_SERVICES, "The service whose webhooks sync it.", feature=PROJECT_WEBHOOKS),
        Attribute(
            "webhook_ref_filter",
            Text(max_length=1024),
            "A pattern such as `refs/heads/release-*`. A push to any other ref starts no sync.",
            feature=PROJECT_WEBHOOKS,
        ),
        *notifications(),
    ],
)
