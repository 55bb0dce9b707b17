"""What a template prompts for. AWX drops any other field and runs anyway, so those are refused here."""

from collections.abc import Callable
from functools import partial
from typing import Any

from belfry.api.shapes import Id
from belfry.documents import Json, named_keys
from belfry.problems import PermanentError

# Each field: the template's switch for it, and what AWX would do without it.
PROMPTS = {
    "inventory": ("ask_inventory_on_launch", "use the template's inventory"),
    "limit": ("ask_limit_on_launch", "run it on all of the template's hosts"),
    "job_tags": ("ask_tags_on_launch", "ignore the tags"),
    "skip_tags": ("ask_skip_tags_on_launch", "run the tasks meant to be skipped"),
    "job_type": ("ask_job_type_on_launch", "use the template's job type, and a dry run could be a real one"),
    "verbosity": ("ask_verbosity_on_launch", "ignore it"),
    "diff_mode": ("ask_diff_mode_on_launch", "ignore it"),
    "scm_branch": ("ask_scm_branch_on_launch", "run another branch"),
    "credentials": ("ask_credential_on_launch", "use the template's credentials"),
    "execution_environment": ("ask_execution_environment_on_launch", "use another image"),
    "instance_groups": ("ask_instance_groups_on_launch", "run it elsewhere"),
    "labels": ("ask_labels_on_launch", "ignore them"),
    "forks": ("ask_forks_on_launch", "ignore it"),
    "job_slice_count": ("ask_job_slice_count_on_launch", "ignore it"),
    "timeout": ("ask_timeout_on_launch", "use the template's timeout"),
    "extra_vars": ("ask_variables_on_launch", "run it without them"),
}
_JOINED = ("limit", "job_tags", "skip_tags")

# Gives the id of the object that a field's value names, or None unless the user sees exactly one such object.
Identify = Callable[[str, str], int | None]


def asked_fields(spec: Json) -> Json:
    """Empty values ask for nothing. Variables have rules of their own."""
    asked = {name: spec[name] for name in PROMPTS if spec.get(name) not in (None, "", []) and name != "extra_vars"}
    return {name: ",".join(value) if name in _JOINED else value for name, value in asked.items()}


def accepted_fields(asked: Json, launch: Json, template: str, identify: Identify = lambda *_: None) -> Json:
    """`launch` is the template's launch description. A field that only repeats the template's value is dropped."""
    accepted = {name: value for name, value in asked.items() if launch.get(PROMPTS[name][0])}
    defaults = launch.get("defaults", {})
    refused = [
        name
        for name in asked
        if name not in accepted and not _repeats(asked[name], defaults.get(name), partial(identify, name))
    ]
    if refused:
        raise not_prompted(refused, launch, template)
    return accepted


def not_prompted(names: list[str], launch: Json, template: str) -> PermanentError:
    sentences = []
    for name in names:
        switch, consequence = PROMPTS[name]
        if switch in launch:
            sentences.append(
                f"{template} does not prompt for `{name}`, so AWX would {consequence}. "
                f"Set `{switch}` on the template, or remove `spec.{name}`."
            )
        else:
            sentences.append(f"{template} cannot take `{name}`, as no workflow can. Remove `spec.{name}`.")
    return PermanentError("FieldNotPrompted", " ".join(sentences))


def beside_survey(names: list[str], template: str) -> PermanentError:
    return PermanentError(
        "FieldNotPrompted",
        f"{template} takes only its survey's answers, so AWX would run it without {named_keys(names)}. "
        "Set `ask_variables_on_launch` on the template, add a question for each, or leave them out of the run.",
    )


def merged_credentials(given: list[Json], defaults: list[Json]) -> list[int]:
    """AWX wants the whole list, with one credential of each type, or for vaults one for each vault id."""
    replaced = {(row["credential_type"], row.get("inputs", {}).get("vault_id") or None) for row in given}
    kept = [row for row in defaults if (row["credential_type"], row.get("vault_id") or None) not in replaced]
    return list(dict.fromkeys(row["id"] for row in [*kept, *given]))


def _is_among(typed: str, entries: list[Json], identify: Callable[[str], int | None]) -> bool:
    names, ids = ([str(entry.get(key)) for entry in entries] for key in ("name", "id"))
    if typed in (ids if isinstance(typed, Id) else names):
        return True
    # Whoever may only launch a template sees no more of its objects than their names and ids.
    found = identify(typed)
    return str(found) in ids if found else typed in names + ids


def _repeats(value: Any, default: Any, identify: Callable[[str], int | None]) -> bool:
    if isinstance(value, list):
        return all(_is_among(item, default or [], identify) for item in value)
    if isinstance(default, dict):
        return _is_among(value, [default], identify)
    if isinstance(value, str) and isinstance(default, str):
        return value.split(",") == [part.strip() for part in default.split(",")]
    return bool(value == default)
