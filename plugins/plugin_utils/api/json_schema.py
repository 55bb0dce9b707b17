"""A kind's whole manifest as JSON Schema: for the command, for editors and for kubeconform.

It says what the API server asks of a new resource when it refuses unknown fields, as it does for kubectl.
JSON Schema cannot say what the CRDs' CEL rules do.
"""

from ..documents import Json
from .chains import RESOURCE_NAME
from .kind import Kind
from .names import API_VERSION
from .shapes import TYPELESS

DIALECT = "http://json-schema.org/draft-07/schema#"
_LABEL = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"
_KEY_FORM = "up to 63 letters, digits, `-`, `_` and `.` that start and end with a letter or a digit"
# The API server fills these in, and `kubectl get` prints them.
_STORED = ("uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink")
_DELETION = ("deletionTimestamp", "deletionGracePeriodSeconds")


def _text(pattern: str, form: str, **limits: int) -> Json:
    """Editors show `patternErrorMessage` in place of the pattern."""
    return {"type": "string", "pattern": f"^{pattern}$", "patternErrorMessage": f"must be {form}", **limits}


def _key(prefix: str) -> Json:
    form = f"{_KEY_FORM}, after an optional prefix such as example.com/"
    return _text(f"({prefix}/)?{_LABEL}", form, maxLength=253 + 1 + 63)


_NAME_FORM = "lower-case letters, digits, `-` and `.`, with a letter or a digit at each end"
_OWNER = ("apiVersion", "kind", "name", "uid")
_METADATA: Json = {
    "type": "object",
    "properties": {
        "name": _text(RESOURCE_NAME, _NAME_FORM, maxLength=253),
        "generateName": _text(f"{RESOURCE_NAME}-*", _NAME_FORM, maxLength=253),
        "namespace": _text("([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)?", "up to 63 lower-case letters, digits and `-`"),
        "labels": {
            "type": "object",
            "propertyNames": _key(RESOURCE_NAME),
            "additionalProperties": _text(f"({_LABEL})?", f"empty, or {_KEY_FORM}"),
        },
        "annotations": {
            "type": "object",
            "propertyNames": _key(RESOURCE_NAME.replace("a-z", "A-Za-z")),
            "additionalProperties": {"type": "string"},
        },
        "finalizers": {"type": "array", "items": _key(RESOURCE_NAME)},
        "ownerReferences": {
            "type": "array",
            "items": {
                "type": "object",
                "required": list(_OWNER),
                "properties": {name: _text(".+", "set") for name in _OWNER}
                | {name: {"type": "boolean"} for name in ("controller", "blockOwnerDeletion")},
            },
        },
        **{name: {} for name in (*_STORED, *_DELETION)},
    },
}


def json_schema(kind: Kind) -> Json:
    manifest = {
        "type": "object",
        "required": ["apiVersion", "kind", "metadata", "spec"],
        "properties": {
            "apiVersion": {"enum": [API_VERSION]},
            "kind": {"enum": [kind.name]},
            "metadata": _METADATA,
            "spec": kind.spec.schema(),
            "status": {"description": "What the operator found. Applying a manifest does not set it."},
        },
    }
    return {"$schema": DIALECT, "title": kind.name, "description": kind.description, **_converted(manifest)}


def _converted(schema: Json, *, optional: bool = False) -> Json:
    """From a CRD's dialect. An `optional` value may be null, because kubectl drops a key without a value."""
    result = {key: value for key, value in schema.items() if not key.startswith("x-kubernetes-")}
    if schema.get("x-kubernetes-int-or-string"):
        result = {"type": ["string", "integer"], "minimum": -(2**63), "maximum": 2**63 - 1} | result
    if optional and "type" in result:
        result["type"] = [*([result["type"]] if isinstance(result["type"], str) else result["type"]), "null"]
    if optional and "enum" in result:
        result["enum"] = [*result["enum"], None]
    if "items" in schema:
        result["items"] = _converted(schema["items"])
    if "additionalProperties" in schema:
        result["additionalProperties"] = _converted(schema["additionalProperties"], optional=True)
    if "properties" in schema:
        required = schema.get("required", ())
        fields = schema["properties"].items()
        result["properties"] = {name: _converted(inner, optional=name not in required) for name, inner in fields}
        result["additionalProperties"] = TYPELESS.items() <= schema.items()
    return result
