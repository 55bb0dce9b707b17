"""AnsibleEdaProject."""

from ...kind import Column
from ...shapes import Field, FreeForm, Text
from ..fields import KEEP, Attribute, FromSecret, Link, Switch
from ..kind import DESCRIPTION, ORGANIZATION, ObjectKind
from ..revisions import SYNC_REVISION

KIND = ObjectKind(
    "AnsibleEdaProject",
    "A project of Event-Driven Ansible: a Git repository with rulebooks. It is Ready once it has been synced.",
    endpoint="eda/projects",
    order=142,
    short_name="edaproject",
    module="",
    pages=("", "decisions/projects/{id}/details"),
    behaviour="eda.project",
    needs=["url"],
    status=[
        Field("revision", Text(), "The commit that was last synced."),
        Field("sync", FreeForm(), "The `sync_revision` for which a sync was last started, and whether another is due."),
    ],
    columns=[Column("Revision", ".status.revision", wide=True)],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Attribute("url", Text(max_length=1024), "The address of the repository.", KEEP),
        Attribute("scm_branch", Text(max_length=256), "The branch, tag or commit to check out."),
        Attribute("scm_refspec", Text(max_length=1024), "Further Git refs to fetch."),
        Link("credential", "eda/credentials", "The Source Control credential."),
        Link("signature_validation_credential", "eda/credentials", "The GPG key that the content must be signed with."),
        Switch("verify_ssl", "Checks the certificate of the Git server.", True),
        Attribute("proxy", Text(max_length=1024), "The proxy through which the repository is fetched."),
        FromSecret("proxy_from", "The proxy, from a Secret, for an address with a password in it."),
        SYNC_REVISION,
    ],
)
