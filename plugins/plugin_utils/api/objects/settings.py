"""AnsibleSettings."""

from ..shapes import Field, ListOf, Text
from .fields import FromSecret, KeyedMap
from .kind import ObjectKind

INSTALLER_ORIGINS = Field(
    "installerOrigins", ListOf(Text()), "What the platform gateway adds to the declared `CSRF_TRUSTED_ORIGINS`."
)

KIND = ObjectKind(
    "AnsibleSettings",
    "Some of the system settings of AWX or of the platform gateway. Several resources may each hold different ones.",
    endpoint="settings",
    order=10,
    short_name="awxsettings",
    module="settings",
    pages=("settings", "settings"),
    behaviour="settings",
    status=[INSTALLER_ORIGINS],
    fields=[
        KeyedMap("settings", "Values by the names that `/api/v2/settings/all/` shows, such as `DEFAULT_JOB_TIMEOUT`."),
        FromSecret(
            "settings_from", "Settings to take from Secrets. A map, list or number is given as JSON.", each=True
        ),
        KeyedMap(
            "gateway_settings",
            "The platform gateway's own settings, by the names that `/api/gateway/v1/settings/all/` shows.",
        ),
        FromSecret("gateway_settings_from", "The gateway's settings to take from Secrets.", each=True),
    ],
)
