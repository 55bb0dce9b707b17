"""Variables as `-e` takes them in Ansible."""

import json
import re
import sys
from pathlib import Path

from belfry.api.kubectl_values import is_stored_exactly
from belfry.api.variables import read_variables
from belfry.documents import Json
from belfry.problems import PermanentError

_PAIR = re.compile(r"""([\w.-]+)=(?:"([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\S*))\s*""")


def extra_vars(arguments: list[str]) -> Json | str:
    """Later ones win. Values that Kubernetes would alter, such as 1.0 or null, go as JSON text."""
    variables: Json = {}
    for argument in arguments:
        variables |= read_argument(argument)
    return variables if is_stored_exactly(variables) else json.dumps(variables)


def read_argument(argument: str) -> Json:
    if argument.startswith("@"):
        try:
            text = sys.stdin.read() if argument == "@-" else Path(argument[1:]).expanduser().read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise PermanentError("InvalidOptions", f"-e {argument} is not UTF-8 text. Save it as UTF-8.") from None
        return read_variables(text, f"-e {argument}")
    argument = argument.lstrip()
    if not _PAIR.match(argument):
        return read_variables(argument, "An -e that is neither NAME=VALUE nor @FILE")
    pairs = list(_PAIR.finditer(argument))
    if sum(len(pair[0]) for pair in pairs) == len(argument):
        return {pair[1]: pair[2] or pair[3] or pair[4] or "" for pair in pairs}
    # The shell has taken the quotes off greeting="hello world".
    name, _, value = argument.partition("=")
    return {name: value}
