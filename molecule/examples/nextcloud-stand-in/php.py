#!/usr/bin/env python3
"""Stands in for the entry point of the Nextcloud image, its web server and `php occ`, and logs each change."""

import argparse
import json
import signal
import sys
from pathlib import Path

STATE = Path("/var/www/html/state.json")
VERSION = STATE.with_name("version.php")
CONFIG = STATE.parent / "config" / "config.php"


def install() -> None:
    """As in the real image, version.php comes first, and its presence alone means that no installation is tried."""
    if VERSION.exists():
        return
    VERSION.touch()
    STATE.write_text(json.dumps({"settings": {}, "enabled": {"files": "1"}, "changes": []}))
    CONFIG.parent.mkdir(exist_ok=True)
    CONFIG.write_text("  'installed' => true,\n")


def serve() -> None:
    from http.server import HTTPServer, SimpleHTTPRequestHandler

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    install()
    # The real page also answers 200 when Nextcloud is not installed.
    status = {"installed": CONFIG.exists(), "productname": "A stand-in for Nextcloud"}
    STATE.with_name("status.php").write_text(json.dumps(status))
    HTTPServer(("", 80), lambda *request: SimpleHTTPRequestHandler(*request, directory=STATE.parent)).serve_forever()


def occ() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--no-interaction", "--no-warnings", action="store_true")
    parser.add_argument("script", choices=["/var/www/html/occ"])
    commands = parser.add_subparsers(dest="command")
    for name in ("config:system:get", "config:system:set", "app:list", "app:enable"):
        command = commands.add_parser(name)
        command.add_argument("--value")
        command.add_argument("--output", choices=["json"])
        command.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    if not CONFIG.exists():
        sys.exit("Not installed.")
    state, key = json.loads(STATE.read_text()), " ".join(arguments.words)
    if arguments.command == "app:list":
        print(json.dumps({"enabled": state["enabled"], "disabled": {}}))
        return 0
    if arguments.command == "config:system:get":
        if key in state["settings"]:
            print(state["settings"][key])
        return int(key not in state["settings"])
    state["enabled" if arguments.command == "app:enable" else "settings"][key] = arguments.value
    state["changes"].append(f"{arguments.command} {key}")
    STATE.write_text(json.dumps(state))
    return 0


if __name__ == "__main__":
    sys.exit(serve() if sys.argv[1:] == ["apache2-foreground"] else occ())
