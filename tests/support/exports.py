"""Running `belfry export` in this process, and applying what it wrote."""

import contextlib
import io
import os
from typing import NamedTuple
from unittest.mock import patch

from belfry.api.kubectl_values import as_applied
from belfry.api.objects import object_kind
from belfry.cli.kubectl_yaml import read_documents
from belfry.cli.main import main
from belfry.cli.schema_faults import admitted


class Export(NamedTuple):
    status: int
    text: str
    report: str

    @property
    def manifests(self):
        """As kubectl reads them and the API server stores them."""
        assert self.status == 0, self.report
        documents = [as_applied(document.value) for document in read_documents(self.text.encode())]
        assert [fault for each in documents for fault in admitted(each, object_kind(each["kind"]))[1]] == []
        return documents

    def spec(self, kind, name):
        [spec] = [each["spec"] for each in self.manifests if each["kind"] == kind and each["spec"].get("name") == name]
        return spec

    def apply(self, cluster, **spec):
        handles = [cluster.add(each | {"spec": each["spec"] | spec}) for each in self.manifests]
        cluster.sweep_until(lambda: all(handle.ready for handle in handles))
        return handles


def run_export(awx, organization, *options):
    text, report = io.StringIO(), io.StringIO()
    login = {f"AWX_{key.upper()}": value for key, value in awx.secret_data().items()}
    with patch.dict(os.environ, login), contextlib.redirect_stdout(text), contextlib.redirect_stderr(report):
        status = main(["export", f"--organization={organization}", *options])
    return Export(status, text.getvalue(), report.getvalue())


def forget(cluster):
    """As if the cluster had been lost."""
    for path in [path for path in cluster.kube.objects if "tower.ansible.com" in path]:
        del cluster.kube.objects[path]


def start_schedules(awx):
    for schedule in awx.items("schedules/"):
        awx.patch(schedule["url"], {"enabled": True})
