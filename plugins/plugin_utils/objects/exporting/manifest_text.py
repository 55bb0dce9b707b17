"""A manifest as YAML that kubectl reads back unchanged."""

import re

import yaml

from ...api.kubectl_values import plain_value
from ...documents import Json


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML quotes what it would misread itself. To kubectl, `y` and `1e3` are no text either.
        style = "|" if "\n" in text else None if isinstance(plain_value(text), str) else "'"
        # YAML takes these for line ends unless they are escaped.
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, '"' if re.search("[\x85\u2028\u2029]", text) else style
        )


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(manifest: Json) -> str:
    return yaml.dump(manifest, Dumper=_Dumper, sort_keys=False, explicit_start=True, allow_unicode=True, width=120)
