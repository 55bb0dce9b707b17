"""What the tests of `unmanaged: Delete` share."""

import base64
import time

import yaml
from belfry.kube.client import Conflict, path_to

from .fake_kube import FakeKube

STEP_SECONDS = 300


class Clock:
    """Stands in for the module `time`. It moves only when a test moves it."""

    def __init__(self, monkeypatch):
        self.now, self.uptime = time.time(), 1000.0
        monkeypatch.setattr("belfry.objects.kinds.pruning.watch.time", self)

    def time(self):
        return self.now

    def monotonic(self):
        return self.uptime

    def advance(self, seconds=STEP_SECONDS):
        self.now += seconds
        self.uptime += seconds


class KubeWithSecrets(FakeKube):
    """It also stores the Secrets that are created."""

    def create(self, manifest):
        if manifest["kind"] != "Secret":
            return super().create(manifest)
        path = path_to("v1", "Secret", manifest["metadata"]["namespace"], manifest["metadata"]["name"])
        if self.get(path):
            raise Conflict(409, "already exists")
        return self.add(manifest)

    def manifests_in(self, secret):
        return list(yaml.safe_load_all(base64.b64decode(secret["data"]["manifest.yaml"])))

    def backups(self):
        """By the deleted object's name, its manifests."""
        return {
            secret["metadata"]["annotations"]["tower.ansible.com/pruned-name"]: self.manifests_in(secret)
            for secret in self.objects.values()
            if "tower.ansible.com/pruned" in secret["metadata"].get("labels", {})
        }


def storing_secrets(cluster):
    objects, cluster.kube = cluster.kube.objects, KubeWithSecrets()
    cluster.kube.objects = objects
    return cluster


def confirm(cluster, organization):
    """Runs the command that the organization's message gives."""
    name, value = organization.message.split("`")[1].split()[-1].split("=")
    cluster.kube.patch(organization.path, {"metadata": {"annotations": {name: value}}})
