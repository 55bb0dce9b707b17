#!/usr/bin/env python3
"""Stands in for Nextcloud's web server and `php occ`. It is not Nextcloud, and logs each change for the test."""

import argparse
import json
import signal
import sys
from pathlib import Path

STATE = Path("/var/www/html/state.json")


def serve() -> None:
    from http.server import HTTPServer, SimpleHTTPRequestHandler

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if not STATE.exists():
        STATE.write_text(json.dumps({"settings": {}, "enabled": {"files": "1"}, "changes": []}))
    STATE.with_name("status.php").write_text('{"installed": true, "productname": "A stand-in for Nextcloud"}')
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
    sys.exit(serve() if sys.argv[1:] == ["serve"] else occ())
