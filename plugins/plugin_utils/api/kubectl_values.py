"""What becomes of a value on its way from a manifest into the cluster.

kubectl reads scalars by go-yaml's rules, which no Python library has, and then goes through JSON.
"""

import base64
import math
import re
import struct
from typing import Any

Scalar = str | int | float | bool | None

_TAG = "tag:yaml.org,2002:"
_INT64 = range(-(2**63), 2**63)
_INT64_OR_UNSIGNED = range(-(2**63), 2**64)
# Helm, Argo CD and others take every number for a 64-bit float.
_MAX_EXACT = 2**53
_WORDS: dict[str, Scalar] = {
    spelling: value
    for words, value in (("y yes true on", True), ("n no false off", False), ("null ~", None))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
}
_WORDS |= {"": None, **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan)}
_WORDS |= {f"{sign}.{word}": float(f"{sign}inf") for sign in ("", "+", "-") for word in ("inf", "Inf", "INF")}
_INTEGER = re.compile(r"[-+]?(?:0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+|[1-9][0-9]{0,19})")
_OCTAL = re.compile(r"[-+]?0[0-7]*")
_SIGN_INSIDE_BINARY = re.compile(r"0b([-+][01]+)")
_FLOAT = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_FRACTION = re.compile(r"\.[0-9]+(?:_[0-9]+)*(?:[eE][-+]?[0-9]+(?:_[0-9]+)*)?")
_TAGGED_TYPES = {"bool": (bool,), "int": (int,), "float": (int, float), "null": (type(None),)}


def plain_value(text: str) -> Scalar:
    """The value of a scalar without quotes or a tag."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "+-0123456789":
        digits = text.replace("_", "")
        if (number := _integer(digits)) is not None:
            return number
        is_float = _FLOAT.fullmatch(digits)
    else:
        digits, is_float = text, _FRACTION.fullmatch(text)
    return float(digits) if is_float and math.isfinite(float(digits)) else text


def tagged_value(tag: str, text: str) -> Scalar:
    """Raises ValueError if the text does not fit the tag. Other tools' tags, such as !vault, are dropped."""
    name = tag.removeprefix(_TAG) if tag.startswith(_TAG) else ""
    if name == "binary":
        return base64.b64decode(re.sub("[\r\n]", "", text), validate=True).decode(errors="replace")
    if name not in _TAGGED_TYPES:
        return text
    value = plain_value(text)
    if type(value) not in _TAGGED_TYPES[name]:
        raise ValueError(name)
    return float(str(value)) if name == "float" else value


def as_stored(number: int | float) -> int | float:
    """Kubernetes has 64-bit integers and doubles, and writes a whole double below 1e21 as an integer."""
    if isinstance(number, int) and number in _INT64:
        return number
    double = float(number)
    if not math.isfinite(double):
        raise ValueError("JSON has no such number")
    is_whole = double.is_integer() and abs(double) < 1e21
    return int(_without_exponent(repr(double)).removesuffix(".0")) if is_whole else double


def as_applied(value: Any) -> Any:
    """`kubectl apply` drops each key whose value is null, and the API server sorts the others."""
    if isinstance(value, dict):
        return {key: as_applied(value[key]) for key in sorted(value) if value[key] is not None}
    return [as_applied(item) for item in value] if isinstance(value, list) else value


def is_stored_exactly(value: object) -> bool:
    """On the way into Kubernetes a null may go, 2.0 becomes 2, and a long integer is rounded."""
    if isinstance(value, dict | list):
        return all(map(is_stored_exactly, value.values() if isinstance(value, dict) else value))
    if isinstance(value, float):
        return not value.is_integer()
    return value is not None and not (isinstance(value, int) and abs(value) > _MAX_EXACT)


def as_key(value: Scalar) -> str:
    """Raises ValueError for what cannot be a key."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return _single_precision_text(value)
    if value is None or value not in _INT64:
        raise ValueError("not a key")
    return str(value).lower()


def _integer(digits: str) -> int | None:
    if _INTEGER.fullmatch(digits):
        number = int(digits, 0)
    elif _OCTAL.fullmatch(digits):
        number = int(digits, 8)
    elif signed := _SIGN_INSIDE_BINARY.fullmatch(digits):
        number, digits = int(signed[1], 2), signed[1]
    else:
        return None
    return number if number in (_INT64 if digits[0] == "+" else _INT64_OR_UNSIGNED) else None


def _single_precision_text(number: float) -> str:
    """The fewest digits that give the same 32-bit float, in Go's format `g`."""
    single = _single(number)
    if not math.isfinite(single):
        return str(single).replace("inf", ".inf").replace("nan", ".nan")
    text = next(text for places in range(9) if _single(float(text := f"{single:.{places}e}")) == single)
    return _without_exponent(text) if -4 <= int(text.partition("e")[2]) < 6 else text


def _without_exponent(number: str) -> str:
    from decimal import Decimal  # It would add a megabyte to every runner, which never gets here.

    return f"{Decimal(number):f}"


def _single(number: float) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])
