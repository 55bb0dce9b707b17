"""AnsibleInventory."""

from ..features import SOURCE_INSTANCE_GROUPS
from ..shapes import MAX_INT32, Boolean, Field, FreeForm, Integer, ListOf, NameOrId, Names, Shape, Struct, Text
from .fields import KEEP, Attribute, Link, Links, Switch, VariablesText
from .kind import DESCRIPTION, ERROR_FLAG, INSTANCE_GROUPS, ORGANIZATION, POLICY, ObjectKind, notifications
from .revisions import SEEN_REVISION, SYNC_REVISION

MAX_HOSTS = 5000
_NAME = Attribute("name", Text(max_length=512), "Its name, which also identifies it.", KEEP, required=True)
_IMPORTED = Field(
    "imported",
    Boolean(),
    "A source imports it. It is created only with the inventory, ahead of the first sync, and is never removed.",
)

HOST = Struct(
    _NAME,
    _IMPORTED,
    DESCRIPTION,
    Switch("enabled", "Whether jobs run on it.", True),
    Attribute("instance_id", Text(max_length=1024), "The id by which an inventory source knows it."),
    VariablesText("variables", "Its variables."),
    Field("groups", Names(), "The groups it is in. Those that `groups` does not list are made too."),
)
GROUP = Struct(
    _NAME,
    _IMPORTED,
    DESCRIPTION,
    VariablesText("variables", "Its variables."),
    Field("hosts", Names(), "The hosts in it. Those that `hosts` does not list are made too."),
    Field("children", Names(), "The groups in it."),
)
SOURCE = Struct(
    _NAME,
    DESCRIPTION,
    Attribute("source", Text(), "The plugin, such as `scm`, `ec2` or `openshift_virtualization`.", KEEP, required=True),
    Link("source_project", "projects", "For `scm`: the project that holds the inventory."),
    Attribute("source_path", Text(max_length=1024), "For `scm`: the file or folder in the project."),
    Attribute("scm_branch", Text(max_length=1024), "For `scm`: another branch, if the project allows that."),
    VariablesText("source_vars", "The plugin's configuration."),
    Link("credential", "credentials", "The credential that the plugin logs in with."),
    Link("execution_environment", "execution_environments", "The execution environment to sync in."),
    Attribute("enabled_var", Text(), "The host variable that says whether a host is enabled."),
    Attribute("enabled_value", Text(), "The value of `enabled_var` that means it is."),
    Attribute("host_filter", Text(), "A regular expression that a host's name must match."),
    Attribute("limit", Text(), "A host pattern that narrows what is imported."),
    Switch("overwrite", "Removes the hosts and groups that the source no longer has."),
    Switch("overwrite_vars", "Replaces variables instead of merging them."),
    Switch("update_on_launch", "Syncs before each job."),
    Attribute("update_cache_timeout", Integer(), "Seconds for which a sync is recent enough for a job.", 0),
    Attribute("timeout", Integer(-1, MAX_INT32), "Seconds after which a sync is stopped; 0 for AWX's setting.", 0),
    Attribute("verbosity", Integer(0, 2), "How much a sync prints.", 1),
    Links(
        "instance_groups",
        "instance_groups",
        "Where it syncs, most preferred first.",
        ordered=True,
        feature=SOURCE_INSTANCE_GROUPS,
    ),
    *notifications(),
)
# AWX serves these at constructed_inventories, not with the inventory's own record.
CONSTRUCTED = (
    VariablesText("source_vars", "Constructed: the configuration of the `constructed` plugin."),
    Attribute("limit", Text(), "Constructed: a host pattern that narrows the result."),
    Attribute("update_cache_timeout", Integer(), "Constructed: seconds for which a build is recent enough.", 0),
    Attribute("verbosity", Integer(0, 2), "Constructed: how much a build prints.", 1),
)


class Selector(Shape):
    label = "string or map"


_OWNER = Struct(
    Field("kind", Text(), "The owner's kind.", required=True),
    Field("name", Text(max_length=253), "The owner's name, in this namespace.", required=True),
)
_FROM_CLUSTER = Struct(
    Field("kind", Text(), "What becomes a host, such as `Pod` or `VirtualMachine`.", required=True),
    Field("api_version", Text(), "The API version, for a kind that the operator does not know."),
    Field("selector", Selector(), "Takes those with these labels."),
    Field("owner", _OWNER, "Takes those that belong to this object."),
)

KIND = ObjectKind(
    "AnsibleInventory",
    "An inventory, with its hosts, groups and sources. Those that others made are left alone, unless `exclusive`.",
    endpoint="inventories",
    order=100,
    short_name="awxinv",
    module="inventory",
    module_needs=["organization", "kind", "host_filter"],
    pages=("inventories/{type}/{id}/details", "execution/infrastructure/inventories/{type}/{id}/details"),
    behaviour="inventory",
    status=[
        ERROR_FLAG,
        Field("syncs", FreeForm(), "By source, the sync that is due, under way or has failed."),
        Field("syncId", Integer(0, 2**53), "The id of the failed sync that the message is about."),
        SEEN_REVISION,
        Field("imported", FreeForm(), "For `exclusive`: the ids of imported hosts and groups that AWX did not mark."),
    ],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Attribute(
            "kind",
            Text("", "smart", "constructed", "federated"),
            "Empty for a plain inventory. Fixed once made. Only Ascender has `federated`.",
            KEEP,
        ),
        VariablesText("variables", "Variables for all its hosts."),
        Field("hosts", ListOf(HOST, MAX_HOSTS), "Its hosts."),
        Field("groups", ListOf(GROUP), "Its groups."),
        Field("sources", ListOf(SOURCE, 100), "Where AWX imports further hosts from."),
        Field("from_cluster", ListOf(_FROM_CLUSTER, 20), "Objects in this namespace to keep in AWX as hosts."),
        Field("exclusive", Boolean(), "Removes the hosts, groups and sources that nobody declared or imported."),
        SYNC_REVISION,
        Field("copy_from", NameOrId(), "An inventory to start from as a copy. Used only when creating."),
        INSTANCE_GROUPS,
        Switch("prevent_instance_group_fallback", "Keeps jobs off the organization's instance groups."),
        POLICY,
        Attribute("host_filter", Text(), "Smart: the query that picks its hosts.", None),
        Links(
            "input_inventories",
            "inventories",
            "Constructed or federated: the inventories it is built from.",
            ordered=True,
        ),
        *CONSTRUCTED,
    ],
)
