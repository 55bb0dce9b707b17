"""AnsibleExecutionEnvironment."""

from ..shapes import Boolean, Field, Text
from .fields import KEEP, Attribute, Link
from .kind import DESCRIPTION, ERROR_FLAG, ObjectKind

KIND = ObjectKind(
    "AnsibleExecutionEnvironment",
    "An execution environment: the container image that jobs run in.",
    endpoint="execution_environments",
    order=50,
    short_name="awxee",
    module="execution_environment",
    module_needs=["image"],
    pages=("execution_environments/{id}/details", "execution/infrastructure/execution-environments/{id}/details"),
    behaviour="execution_environment",
    needs=["image"],
    status=[ERROR_FLAG],
    fields=[
        DESCRIPTION,
        Link("organization", "organizations", "The only organization that may use it. Without one, all may."),
        Attribute("image", Text(max_length=1024), "The image, with its registry and its tag or digest.", KEEP),
        Link("credential", "credentials", "The Container Registry credential to pull with."),
        Attribute("pull", Text("", "always", "missing", "never"), "When the image is pulled."),
        Field(
            "new_name", Text(max_length=512), "Renames the one that `name` names. Edit `name` instead.", deprecated=True
        ),
        Field("validate_certs", Boolean(), "Ignored: the connection Secret's `verify_ssl` decides.", deprecated=True),
    ],
)
