"""The operator-wide settings, all from the environment of its Deployment."""

import os
from pathlib import Path

from .api.shapes import read_switch
from .problems import PermanentError

# Where the operator, and each runner, has the cluster's trusted CA bundle mounted.
TRUSTED_CA_FOLDER = Path("/etc/belfry/trusted-ca")
# Where ansible-operator keeps a folder for each resource it has reconciled.
RUNTIME_FOLDER = Path("/tmp/ansible-operator/runner")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    answer = read_switch(text(name, str(default)))
    if answer is None:
        raise invalid_setting(name, "true or false")
    return answer


def number(name: str, *, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < 1:
        raise invalid_setting(name, "a whole number above 0")
    return int(value)


def invalid_setting(name: str, expected: str) -> PermanentError:
    return PermanentError("InvalidSetting", f"{name} in the operator's Deployment must be {expected}.")


def proxy_variable(name: str) -> str:
    return text(name.upper()) or text(name.lower())


def watched_namespaces() -> list[str | None]:
    """A single None stands for the whole cluster."""
    return [*names("WATCH_NAMESPACE")] or [None]


def verify_ssl_by_default() -> bool:
    return switch("BELFRY_VERIFY_SSL", default=True)


def launch_settle_seconds() -> int:
    return number("BELFRY_LAUNCH_SETTLE_SECONDS", default=60)


def sweep_seconds() -> int:
    return number("BELFRY_SWEEP_SECONDS", default=30)


def is_rebuilding() -> bool:
    return switch("BELFRY_REBUILDING", default=False)


def trusted_ca_bundle() -> str:
    files = sorted(file for file in TRUSTED_CA_FOLDER.glob("[!.]*") if file.is_file())
    return "\n".join(file.read_text(errors="replace") for file in files)


def no_proxy_with_cluster() -> str:
    always = [text("KUBERNETES_SERVICE_HOST"), "localhost", "127.0.0.1", "::1"]
    return ",".join(dict.fromkeys(filter(None, [*proxy_variable("no_proxy").replace(",", " ").split(), *always])))
