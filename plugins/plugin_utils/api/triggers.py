"""AnsibleTrigger, the kind that makes runs."""

from .amounts import CountOrPercentage
from .common import COMMON_STATUS, MESSAGE_COLUMN, READY_COLUMN, REASON_COLUMN
from .cron import CronLine, TimeZone
from .kind import Column, Kind
from .names import GROUP
from .run_template import RunTemplate
from .shapes import Boolean, Field, FreeForm, Integer, ListOf, MapOf, Rule, Shape, Struct, Text

# On a trigger, or on a run that was taken as having run: each new value asks for a run.
REQUEST_ANNOTATION = f"{GROUP}/run"
# On a trigger: each new value asks for the failed runs again.
RETRY_ANNOTATION = f"{GROUP}/retry"
# On a trigger's runs, with the trigger's name as the value.
TRIGGER_LABEL = f"{GROUP}/trigger"
# On the runs for an object of `for_each`, with the object's name as the value.
OBJECT_LABEL = f"{GROUP}/object"
# On a trigger's runs: why the run was made, in words, and the UIDs of the trigger and of the object that it is for.
CAUSE_ANNOTATION = f"{GROUP}/cause"
TRIGGER_UID_ANNOTATION = f"{GROUP}/trigger-uid"
OBJECT_UID_ANNOTATION = f"{GROUP}/object-uid"
# On a run that is suspended until its trigger has recorded it. The value is the template's own `suspend`.
UNRECORDED_ANNOTATION = f"{GROUP}/unrecorded"
# On such a run too. The watches' selector leaves it out, which saves a reconcile that could only say that it waits.
UNRECORDED_LABEL = f"{GROUP}/unrecorded"
# On a run whose `limit` is its object's host, with the value of `for_each.limit_to`. The runner checks that limit.
LIMIT_TO_ANNOTATION = f"{GROUP}/limit-to"
# On such a run, if that value is `Address`: the address.
ADDRESS_ANNOTATION = f"{GROUP}/object-address"
# On an object's failed run: the name of a relaunch of it that has succeeded.
RELAUNCH_ANNOTATION = f"{GROUP}/successful-relaunch"
# On a run that its trigger has canceled to make way for another.
REPLACED_ANNOTATION = f"{GROUP}/replaced"
# On a trigger's run that has launched: a digest of what it launched with.
LAUNCH_ANNOTATION = f"{GROUP}/launched-with"

OBJECT_VARIABLE = "belfry_object"
# The reason of a run or trigger that was created while the cluster was being rebuilt.
TAKEN_AS_RUN = "TakenAsRun"

MAX_OBJECTS = 2500
MAX_FAILED_OBJECTS = 50
DELETION_SECONDS = 600
NO_SECRETS = "for_each.kind may not be Secret. To run when a Secret changes, name it in the template's extra_vars_from"

_FOR_EACH = Struct(
    Field(
        "kind",
        Text(max_length=63),
        "Pod, VirtualMachine, or a kind that the operator's `BELFRY_TRIGGER_KINDS` allows.",
        required=True,
    ),
    Field("api_version", Text(max_length=317), "Chooses among kinds that share a name."),
    Field("selector", Shape(), "A map of labels, `matchLabels` and `matchExpressions`, or text as for `kubectl -l`."),
    Field(
        "max_parallel",
        CountOrPercentage(may_be_zero=False),
        "How many runs may be under way at once. Objects take their turns in the order of their names.",
        default=10,
    ),
    Field(
        "max_failures",
        CountOrPercentage(may_be_zero=True),
        "Once more objects than this have failed for one cause, no more runs start. Without it, there is no limit.",
    ),
    Field(
        "canary",
        Integer(0, MAX_OBJECTS),
        "How many objects go first. The rest start only when all of those have succeeded.",
        default=0,
    ),
    Field(
        "limit_to",
        Text("Name", "Address"),
        "Sets each run's `limit` to its object's host, which the inventory has under the object's name or address.",
    ),
    rules=[Rule("!(self.kind.trim().lowerAscii() in ['secret', 'secrets'])", NO_SECRETS)],
)

ANSIBLE_TRIGGER = Kind(
    "AnsibleTrigger",
    "Makes runs: on a change, on a schedule, for each matching object, on a deletion, and on request.",
    short_name="awxtrigger",
    spec=Struct(
        Field("run_template", RunTemplate(), "The run to make for each cause.", required=True),
        Field(
            "run_on_change",
            Boolean(),
            "A run now, and one whenever `run_template` or the data in its `extra_vars_from` changes what AWX gets. "
            "It is on by default, unless there is a `schedule`.",
        ),
        Field("schedule", CronLine(), "When to run, as a CronJob's schedule: five fields, or a word such as `@daily`."),
        Field("time_zone", TimeZone(), "The zone that `schedule` is read in, such as Europe/Berlin.", default="UTC"),
        Field(
            "for_each",
            _FOR_EACH,
            f"Up to {MAX_OBJECTS} objects in this namespace. Each gets runs of its own once it is ready, "
            "with the variable `belfry_object`.",
        ),
        Field(
            "on_delete",
            RunTemplate(),
            "The run to make when an object of `for_each` has been deleted. Without `for_each` it is made when the "
            f"trigger is deleted, which waits for it for up to {DELETION_SECONDS} s, or until AWX can be reached.",
        ),
        Field(
            "concurrency_policy",
            Text("Queue", "Forbid", "Replace", "Allow"),
            "What a cause does while a run has not ended: wait, be skipped, cancel that run, or run beside it.",
            default="Queue",
        ),
        Field("retries", Integer(0, 100), "Further runs after a job that failed in AWX, with backoff.", default=0),
        Field("history_limit", Integer(0, 10000), "Finished runs to keep, over all objects.", default=5),
        Field(
            "suspend", Boolean(), "Makes no more runs, which pauses a rollout. Those that exist go on, and causes wait."
        ),
    ),
    status=(
        *(field for field in COMMON_STATUS if field.name not in ("id", "url")),
        Field("lastRun", FreeForm(), "The newest run: `kind`, `name`, `cause`, `created`, `state`, `message`, `url`."),
        Field("lastSuccessfulTime", Text(), "When a run last succeeded."),
        Field("nextRunTime", Text(), "The schedule's next time."),
        Field("lastMissedTime", Text(), "When a time of the schedule was last found late, or left without a run."),
        Field("objects", MapOf(Integer()), "How many objects of `for_each` are in each state."),
        Field("progress", Text(), "How many of the selected objects have succeeded, such as `27/30`."),
        Field(
            "failedObjects",
            ListOf(FreeForm(), MAX_FAILED_OBJECTS),
            f"The first {MAX_FAILED_OBJECTS} objects that have failed, each with `name`, `run` and `message`.",
        ),
        Field("cause", FreeForm(), "The newest cause, and what the next is recognised by."),
        Field("targets", Text(), "What has run for the trigger or each of its objects, as compressed JSON."),
    ),
    columns=(
        READY_COLUMN,
        Column("Progress", ".status.progress"),
        Column("Last run", ".status.lastRun.name"),
        Column("State", ".status.lastRun.state"),
        Column("Next run", ".status.nextRunTime"),
        Column("Schedule", ".spec.schedule", wide=True),
        Column(REASON_COLUMN.title, REASON_COLUMN.path, wide=True),
        MESSAGE_COLUMN,
    ),
)
