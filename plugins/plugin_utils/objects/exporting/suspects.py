"""Finding what looks like a secret in manifests that are meant for Git. No value is ever quoted."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from ...api.objects import object_kind
from ...api.objects.typed_variables import VariablesAsTyped
from ...documents import Json
from ...problems import PermanentError
from ...secret_names import LOGIN_IN_ADDRESS, PRIVATE_KEY, speaks_of_secret
from ..secrets.digests import ENCRYPTED

# The names that lead to a value. The last is the one to allow.
Place = tuple[str, ...]

# The maps whose keys people choose.
_FREE_FORM = ("variables", "extra_vars", "source_vars", "pod_spec_override", "extra_data", "injectors")
_ENTRY_NAMES = ("name", "identifier", "input_field_name")
# These only say where a secret comes from, or are encrypted.
_NO_SECRET = re.compile(rf"\s*(|ASK|{re.escape(ENCRYPTED)}|\{{\{{[^{{}}]*\}}\}}|\$ANSIBLE_VAULT;.*)\s*", re.DOTALL)
_NAMES_OF_SECRETS = ("keyed_groups", "imagePullSecrets", "secretKeyRef", "secretRef", "secretName", "topologyKey")
_NAME = r"(?<![\w.-])([\w.-]{1,80})"
# As in `host=db password=x`, and in `# password: x`.
_ASSIGNMENT = re.compile(_NAME + r"""=["']?+[^\s{$"']""")
_COMMENTED_OUT = re.compile(_NAME + r"""["']?[ \t]{0,9}[:=][ \t]{0,9}+["']?+[^\s{$"']""")
_COMMENT = re.compile(r"(?<!\S)#.*")
# A login in an address is taken for a token from this length on.
_TOKEN_LENGTH = 20


def check_no_secrets(manifests: list[Json], custom_credentials: list[Json], allowed: Sequence[str]) -> None:
    """`allowed` are patterns of names. The inputs of `custom_credentials` may be secret although AWX shows them."""
    found = [
        f'- {manifest["kind"]} "{manifest["spec"][object_kind(manifest["kind"]).name_field]}": {" > ".join(place)}'
        for manifest in manifests
        for place in _in_spec(manifest["spec"], (), (*_FREE_FORM, *["inputs"] * (manifest in custom_credentials)))
        if not is_allowed(place[-1], allowed)
    ]
    if found:
        raise PermanentError(
            "SecretInVariables",
            "Nothing was exported, because these look like secrets and would end up in Git:\n"
            + "\n".join(dict.fromkeys(found))
            + "\nIn AWX, move each secret into a credential or a survey's password question. "
            "If one may go into Git, give the last name on its line to --allow-variable.",
        )


def is_allowed(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) or name == pattern for pattern in patterns)


def suspects_in(fields: Json) -> Iterator[Place]:
    """For some of a spec's fields."""
    return _in_spec(fields, (), _FREE_FORM)


def is_suspect(key: str, value: Any) -> bool:
    """For one entry of a free-form map."""
    return any(_in_variables({key: value}, ()))


def _in_spec(spec: Json, at: Place, free_form: Sequence[str]) -> Iterator[Place]:
    for field, value in spec.items():
        place = (*at, field)
        if field in free_form:
            yield from _in_variables(_as_map(value), place)
            comments = "\n".join(_COMMENT.findall(value)) if isinstance(value, str) else ""
            yield from _in_text(comments, (*place, "(comment)"), _COMMENTED_OUT)
        elif field == "survey_spec":
            for question in _as_map(value).get("spec", []):
                yield from _in_variables({question["variable"]: question.get("default")}, place)
        elif isinstance(value, str):
            yield from _in_text(value, place, _ASSIGNMENT)
        elif isinstance(value, dict):
            yield from _in_spec(value, place, ())
        elif isinstance(value, list):
            for entry in (each for each in value if isinstance(each, dict)):
                names = [str(entry[key]) for key in _ENTRY_NAMES if key in entry]
                yield from _in_spec(entry, (*place, *names[:1]), _FREE_FORM)


def _as_map(value: Json | str) -> Json:
    return VariablesAsTyped().read(value, "") if isinstance(value, str) else value


def _in_variables(value: Any, at: Place) -> Iterator[Place]:
    if isinstance(value, str):
        yield from _in_text(value, at, _ASSIGNMENT)
    elif isinstance(value, list):
        for item in value:
            yield from _in_variables(item, at)
    elif isinstance(value, dict):
        # A pod's environment, and many a role's settings, are lists of such pairs.
        name = value.get("name", value.get("key"))
        is_pair = isinstance(name, str) and "value" in value
        for key, item in value.items():
            if (is_pair and key == "key") or key in _NAMES_OF_SECRETS:
                continue
            key = str(name) if is_pair and key == "value" else key
            if speaks_of_secret(key) and _holds_anything(item):
                yield (*at, key)
            else:
                yield from _in_variables(item, (*at, key))


def _holds_anything(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_anything, value.values() if isinstance(value, dict) else value))
    return not (value is None or isinstance(value, bool) or _NO_SECRET.fullmatch(str(value)))


def _in_text(text: str, at: Place, assignment: re.Pattern[str]) -> Iterator[Place]:
    logins = (login for login in LOGIN_IN_ADDRESS.findall(text) if "{{" not in login)
    if PRIVATE_KEY.search(text) or any(":" in login or len(login) >= _TOKEN_LENGTH for login in logins):
        yield at
    yield from ((*at, name) for name in assignment.findall(text) if speaks_of_secret(name))
