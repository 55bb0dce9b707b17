"""Filling in the fields whose values come from Secrets."""

from collections.abc import Callable, Iterable, Sequence

from ...api.objects.fields import FromSecret
from ...api.shapes import Field
from ...documents import Json
from ...kube.sources import Source
from ...problems import invalid_spec
from ..plan import Path
from .digests import SecretDigests
from .references import SecretValue

# Gives the value of a key of a Secret, and is told where in the spec that goes.
ReadSecret = Callable[[str, str, Path], str]


class SpecSecrets:
    """Reads the values that one spec takes from the Secrets of its namespace, which `secret` gives by name."""

    def __init__(self, secret: Callable[[str], Source], digests: SecretDigests) -> None:
        self.secret = secret
        self._digests = digests
        # By their place in the spec.
        self.taken: dict[Path, SecretValue] = {}

    def read(self, name: str, key: str, path: Path) -> str:
        text = self._digests.take(self.secret(name), key)
        self.taken[path] = SecretValue(name, key, text)
        return text


def fill_secrets(fields: Iterable[Field], values: Json, read: ReadSecret, at: Path = ()) -> None:
    for field in fields:
        if isinstance(field, FromSecret) and field.name in values:
            given = values.pop(field.name)
            targets = (
                [([*field.into, key], item) for key, item in given.items()] if field.each else [(field.into, given)]
            )
            for path, source in targets:
                put(values, path, read(source["name"], source["key"], (*at, *path)), field.name)


def put(values: Json, path: Sequence[str], value: str, origin: str) -> None:
    for key in path[:-1]:
        values = values.setdefault(key, {})
        if not isinstance(values, dict):
            raise invalid_spec(f"`{key}` must be a map for `{origin}` to add to it.")
    if path[-1] in values:
        raise invalid_spec(f"`{'.'.join(path)}` is set in the spec and by `{origin}` as well. Remove one of them.")
    values[path[-1]] = value
