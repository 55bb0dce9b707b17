"""AnsibleDecisionEnvironment."""

from ...features import PULL_POLICIES
from ...shapes import Text
from ..fields import KEEP, Attribute, Link
from ..kind import DESCRIPTION, ORGANIZATION, ObjectKind

KIND = ObjectKind(
    "AnsibleDecisionEnvironment",
    "A decision environment: the image in which Event-Driven Ansible runs a rulebook.",
    endpoint="eda/decision_environments",
    order=143,
    short_name="edaenv",
    module="",
    pages=("", "decisions/decision-environments/{id}/details"),
    behaviour="eda.records",
    needs=["image_url"],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Attribute("image_url", Text(max_length=1024), "The image, with its registry.", KEEP),
        Link("credential", "eda/credentials", "The Container Registry credential."),
        Attribute(
            "pull_policy",
            Text("always", "missing", "never"),
            "When the image is pulled.",
            "always",
            feature=PULL_POLICIES,
        ),
    ],
)
