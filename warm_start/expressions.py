"""Compiles the Jinja expressions of an operator's tasks in the server, where each fork would compile them again."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

import yaml
from ansible.errors import AnsibleError
from ansible.parsing.dataloader import DataLoader
from ansible.playbook.conditional import Conditional
from ansible.plugins.loader import filter_loader, test_loader
from ansible.template import AnsibleEnvironment, Templar

CONDITIONS = ("when", "changed_when", "failed_when")


def compile_ahead(*patterns: str) -> None:
    """Each pattern is an absolute path to YAML files, with wildcards. Any other text is compiled as usual.

    Jinja works out constant parts as it compiles, so the files must apply no filter such as `strftime` to a constant.
    """
    compiled: dict[tuple[type, str], CodeType] = {}
    compile_anew, is_learning = AnsibleEnvironment.compile, True

    def compile_once(environment: Any, source: Any, *arguments: Any, **options: Any) -> Any:
        # An overlay has other delimiters or settings.
        if arguments or options or environment.overlayed or not isinstance(source, str):
            return compile_anew(environment, source, *arguments, **options)
        code = compiled.get(key := (type(environment), source)) or compile_anew(environment, source)
        if is_learning:
            compiled[key] = code
        return code

    def remembering(find_anew: Callable[..., object]) -> Callable[..., object]:
        """For one of Jinja's own filters or tests, Ansible first searches all of its own, in each task anew."""
        jinjas_own: set[str] = set()

        def find(name: str, *arguments: Any, **options: Any) -> object:
            plugin = None if name in jinjas_own else find_anew(name, *arguments, **options)
            if is_learning and plugin is None:
                jinjas_own.add(name)
            return plugin

        return find

    AnsibleEnvironment.compile = compile_once
    for plugins in (filter_loader, test_loader):
        plugins.get = remembering(plugins.get)
    try:
        for pattern in patterns:
            for file in Path("/").glob(pattern.lstrip("/")):
                _evaluate(yaml.load(file.read_text(), yaml.CSafeLoader))
    finally:
        is_learning = False


def _evaluate(document: object) -> None:
    """Only Ansible knows the text that it compiles for a condition. Without variables, most evaluations then fail."""
    loader = DataLoader()
    templar, conditional = Templar(loader), Conditional(loader)
    for key, text in _texts(document):
        with contextlib.suppress(AnsibleError):
            if key in CONDITIONS:
                conditional.when = [text]
                conditional.evaluate_conditional(templar, {})
            else:
                templar.template(text, disable_lookups=True)


def _texts(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, key)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _texts(item, name)
