"""The variables of all the files together, and their values once Jinja is evaluated and vaults are opened."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from belfry.documents import Json
from belfry.problems import PermanentError

from .files import VAULT_HEADER, files_in, inventory_owner, parse
from .findings import Findings, Place, Refusal
from .values import Encrypted, Map, Unsafe, as_from_vault, leaves, plain, with_leaves

if TYPE_CHECKING:
    from .engine import Engine

OMIT = "__omit_place_holder__belfry"
COMMAND_LINE = Place("--extra-vars", 1, -1)
_JINJA = re.compile(r"\{[{%#]")
_TRANSFORMS = re.compile(r"\{[{%].*[|(\[]", re.DOTALL)


class Definition(NamedTuple):
    value: Any
    place: Place
    is_from_vault: bool = False


def are_rivals(earlier: Place, later: Place) -> bool:
    """Whether two places look like two environments, such as dev/ and prod/, of which only one is meant."""
    files = Path(earlier.file), Path(later.file)
    first, second = (inventory_owner(file) or file.parent for file in files)
    return earlier.argument == later.argument and first not in ("all", second)


def rivalry(what: str, earlier: Place) -> str:
    return f"{what} has another value at {earlier}. Name the folders of one environment, the most general first."


class Variables(Mapping[str, Any]):
    """As a mapping, it is what Jinja sees."""

    def __init__(self, findings: Findings, password_files: Sequence[Path], *, allows_lookups: bool) -> None:
        self.definitions: dict[str, list[Definition]] = defaultdict(list)
        # Playbooks, whose variables are not read.
        self.plays: list[Map] = []
        self._findings = findings
        self._password_files = password_files
        self._allows_lookups = allows_lookups
        self._results: dict[str, Any] = {}
        self._for_jinja: dict[str, tuple[Any, list[str]]] = {"omit": (OMIT, [])}
        # Of the text that is being evaluated: the variables that it has read, and why one was unreadable.
        self._used: set[str] = set()
        self._refusal: Refusal | None = None

    def read(self, paths: Sequence[Path], extra_files: Sequence[Path | Json]) -> None:
        """`extra_files` are those of -e, and its values."""
        seen = set()
        for argument, path in enumerate(paths):
            for file in files_in(path):
                if file.resolve() not in seen:
                    seen.add(file.resolve())
                    self._read_file(file, argument)
        for extra in extra_files:
            if isinstance(extra, Path):
                self._read_file(extra, COMMAND_LINE.argument)
            else:
                for name, value in extra.items():
                    self.definitions[name].append(Definition(value, COMMAND_LINE))

    def _read_file(self, file: Path, argument: int) -> None:
        start, content = Place(str(file), 1, argument), file.read_bytes()
        is_encrypted = content.removeprefix(b"\xef\xbb\xbf").startswith(VAULT_HEADER)
        with self._findings.reading():
            if is_encrypted:
                content = self._engine_for(start).decrypt(content[content.index(VAULT_HEADER) :], start)
            for document in parse(content, start):
                if isinstance(document, list):
                    self.plays += [play for play in document if isinstance(play, Map)]
                elif isinstance(document, Map):
                    for name, value in document.items():
                        self.definitions[str(name)].append(Definition(value, document.place_of(name), is_encrypted))

    def setting(self, *names: str) -> Any:
        """The value of the first of these that is defined, or None."""
        for name in (name for name in names if name in self.definitions):
            with self._findings.reading():
                definition = self._winner(name)
                return self.evaluated(definition.value, definition.place)
        return None

    def evaluated(self, value: Any, place: Place) -> Any:
        """What cannot be evaluated is noted as an error, and becomes None."""
        if isinstance(value, dict):
            copy = Map(value.place, value.lines) if isinstance(value, Map) else Map(place)
            items = ((key, self.evaluated(item, copy.place_of(key))) for key, item in value.items())
            copy.update((key, item) for key, item in items if item != OMIT)
            return copy
        if isinstance(value, list):
            return [each for item in value if (each := self.evaluated(item, place)) != OMIT]
        if isinstance(value, Encrypted) or (type(value) is str and _JINJA.search(value)):
            with self._findings.reading():
                if isinstance(value, Encrypted):
                    return as_from_vault(self._decrypted(value, place))
                return _placed(self._result(value, place), place)
            return None
        return value

    def _result(self, text: str, place: Place) -> Any:
        if text not in self._results:
            self._used, self._refusal = set(), None
            try:
                result = plain(self._engine_for(place).evaluate(text, place))
            except Refusal as refusal:
                raise self._refusal or refusal from None
            secrets = [secret for name in self._used for secret in self._for_jinja[name][1] if secret]
            # A filter such as b64encode hides a secret from the comparison.
            texts = [text, *(leaf for name in self._used for _, leaf in leaves(self._for_jinja[name][0]))]
            is_derived = bool(secrets) and any(_TRANSFORMS.search(each) for each in texts if type(each) is str)
            is_derived &= not isinstance(result, dict | list)

            def marked(leaf: Any) -> Any:
                is_secret = leaf != OMIT and (is_derived or any(secret in str(leaf) for secret in secrets))
                return as_from_vault(leaf) if is_secret else leaf

            self._results[text] = with_leaves(result, marked)
        return self._results[text]

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        if name not in self._for_jinja:
            try:
                self._for_jinja[name] = self._opened(self._winner(name))
            except Refusal as refusal:
                # Ansible wraps the exception in one of its own.
                self._refusal = self._refusal or refusal
                raise
        self._used.add(name)
        return self._for_jinja[name][0]

    def __contains__(self, name: object) -> bool:
        return name == "omit" or name in self.definitions

    def __iter__(self) -> Iterator[str]:
        return iter(self.definitions)

    def __len__(self) -> int:
        return len(self.definitions)

    def _winner(self, name: str) -> Definition:
        *others, last = self.definitions[name]
        for other in others:
            if other.value != last.value and are_rivals(other.place, last.place):
                raise Refusal(last.place, rivalry(f"The variable {name}", other.place))
        return last

    def _opened(self, definition: Definition) -> tuple[Any, list[str]]:
        """The value as Ansible would hold it, and the texts in it that came out of a vault."""
        engine = self._engine_for(definition.place)
        scalars = (leaf for _, leaf in leaves(definition.value) if definition.is_from_vault)
        secrets = [str(leaf) for leaf in scalars if leaf is not None and not isinstance(leaf, bool)]

        def opened(leaf: Any) -> Any:
            if isinstance(leaf, Encrypted):
                secrets.append(self._decrypted(leaf, definition.place))
                return engine.unsafe(secrets[-1])
            return engine.unsafe(leaf) if isinstance(leaf, Unsafe) else leaf

        return with_leaves(definition.value, opened), secrets

    def _decrypted(self, value: Encrypted, place: Place) -> str:
        try:
            return self._engine_for(place).decrypt(value.encode(), place).decode()
        except UnicodeDecodeError:
            raise Refusal(place, "This encrypted value is not UTF-8 text. Encrypt it again as text.") from None

    def _engine_for(self, place: Place) -> "Engine":
        try:
            return self._engine
        except ModuleNotFoundError:
            message = f"{place} has Jinja or a vault, which takes ansible-core. Install belfry with its extra `import`."
            raise PermanentError("AnsibleMissing", message) from None

    @cached_property
    def _engine(self) -> "Engine":
        from .engine import Engine

        return Engine(self, self._password_files, allows_lookups=self._allows_lookups)


def _placed(result: Any, place: Place) -> Any:
    """What an expression makes stands on the expression's line."""
    if isinstance(result, dict):
        copy = Map(place)
        copy.update((key, _placed(item, place)) for key, item in result.items() if item != OMIT)
        return copy
    return [_placed(item, place) for item in result if item != OMIT] if isinstance(result, list) else result
