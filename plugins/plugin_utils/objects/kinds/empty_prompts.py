"""Empty values in the prompts of a workflow, a node or a schedule. In AWX, "" overrides and null does not."""

from collections.abc import Iterable
from typing import NamedTuple

from ...api.objects.fields import KEEP, Prompt
from ...api.objects.templates import PROMPTS
from ...documents import Json
from ..plan import Path
from ..planning.awx_object import AwxObject
from .inherited_faults import is_inherited
from .prompts import not_prompted, prompt_flag

TEXT_PROMPTS = [field for field in PROMPTS if isinstance(field, Prompt)]


class Fitted(NamedTuple):
    values: Json
    # By place in the spec, a warning for each inherited fault that is left as it is.
    inherited: dict[str, str]


def fit_empty_prompts(
    awx_object: AwxObject,
    fields: Iterable[Prompt],
    values: Json,
    row: Json | None,
    template: Json | None = None,
    at: Path = (),
) -> Fitted:
    """What to compare with `row` in place of the empty ones among `values`. A node or a schedule has a `template`."""
    fitted: Json = {}
    inherited = {}
    for field in fields:
        name, stored = field.name, (row or {}).get(field.name)
        if values.get(name) not in ("", []):
            continue
        place = ".".join((*at, name))
        if field.keeps_empty and template is not None and not template.get(prompt_flag(name)):
            would_lift = template.get(name) and prompt_flag(name) in template
            if would_lift and stored != "" and awx_object.is_edited:
                raise not_prompted(template, [name], f'node "{at[-1]}"' if at else str(awx_object))
            # Neither form has an effect, and AWX may refuse "".
            fitted[name] = KEEP if stored == "" else None
        elif row and not stored and stored != field.encode(values[name]) and is_inherited(awx_object, place):
            fitted[name] = KEEP
            effect = "empty text, which overrides" if stored == "" else "null, which overrides nothing"
            inherited[place] = (
                f"However, AWX has spec.{place} as {effect}. That is put right when the spec is next edited."
            )
    return Fitted(fitted, inherited)
