"""The alerts and the dashboard that Belfry ships, and a real Prometheus to try them in."""

import json
import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import urllib3
import yaml

from tests.rig import peers
from tests.rig.paths import REPOSITORY

from .waiting import eventually

RULES = yaml.safe_load((REPOSITORY / "config/prometheus/alerts.yaml").read_text())["spec"]
DASHBOARD = json.loads((REPOSITORY / "config/grafana/dashboard.json").read_text())
QUERIES = [target["expr"].replace("$namespace", ".*") for panel in DASHBOARD["panels"] for target in panel["targets"]]


@contextmanager
def prometheus(folder: Path, target: str, namespace: str) -> Iterator[Callable[..., Any]]:
    """Scrapes the target as a ServiceMonitor would label it. Yields a function that calls Prometheus's API."""
    scrape = {"job_name": "belfry", "static_configs": [{"targets": [target], "labels": {"namespace": namespace}}]}
    settings = {"global": {"scrape_interval": "1s", "evaluation_interval": "1s"}, "rule_files": ["rules.yaml"]}
    (folder / "rules.yaml").write_text(json.dumps(RULES))
    (folder / "prometheus.yml").write_text(json.dumps(settings | {"scrape_configs": [scrape]}))
    log = folder / "prometheus.log"
    options = ("--config.file=prometheus.yml", "--storage.tsdb.path=data", "--web.listen-address=127.0.0.1:0")
    command = [peers.prometheus() / "prometheus", *options]
    with log.open("w") as output, subprocess.Popen(command, cwd=folder, stderr=output) as server:
        try:
            eventually(lambda: "Server is ready" in log.read_text(), "Prometheus to start", explain=log.read_text)
            sockets = subprocess.run(["ss", "-Hltnp"], capture_output=True, text=True, check=True).stdout
            address = re.findall(rf"(127\.0\.0\.1:\d+) .*pid={server.pid},", sockets)[0]
            yield lambda path, **query: urllib3.request("GET", f"http://{address}/api/v1/{path}", fields=query).json()
        finally:
            server.terminate()
