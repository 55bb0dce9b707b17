"""A real image registry, with TLS and a password, that a rig's node trusts."""

import base64
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import urllib3

from tests.rig import peers
from tests.rig.certificates import Authority
from tests.rig.host import free_port, host_ip, is_listening
from tests.rig.rig import Rig

from .waiting import eventually

LOGIN = "belfry:registry-password"
# The registry takes only bcrypt.
HTPASSWD = "belfry:$2b$04$OXifUS1CEH.lrhfrKy8jeOqeHf6Ax1ShXVzCxQ4N7hMuMf.A9A4ia"


@dataclass(frozen=True)
class Registry:
    host: str
    ca_file: Path

    @property
    def docker_config(self) -> str:
        return json.dumps({"auths": {self.host: {"auth": base64.b64encode(LOGIN.encode()).decode()}}})

    def digest_of(self, repository: str, tag: str) -> str:
        headers = urllib3.make_headers(basic_auth=LOGIN) | {"Accept": "application/vnd.oci.image.manifest.v1+json"}
        with urllib3.PoolManager(ca_certs=str(self.ca_file)) as pool:
            reply = pool.request("HEAD", f"https://{self.host}/v2/{repository}/manifests/{tag}", headers=headers)
        return reply.headers["Docker-Content-Digest"]


@contextmanager
def private_registry(rig: Rig, folder: Path) -> Iterator[Registry]:
    address = host_ip(rig)
    port, authority = free_port(address), Authority(folder)
    host, server = f"{address}:{port}", authority.issue("registry", [address])
    (folder / "htpasswd").write_text(HTPASSWD)
    settings = {
        "version": "0.1",
        "storage": {"filesystem": {"rootdirectory": str(folder / "storage")}},
        "http": {"addr": host, "tls": {"certificate": str(server.certificate), "key": str(server.key)}},
        "auth": {"htpasswd": {"realm": "belfry", "path": str(folder / "htpasswd")}},
    }
    (folder / "registry.yaml").write_text(json.dumps(settings))
    trusted = rig.node / "registries" / host
    trusted.mkdir(parents=True)
    shutil.copy(authority.files.certificate, trusted)
    command, log = [peers.registry(), "serve", folder / "registry.yaml"], folder / "registry.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            eventually(lambda: is_listening(address, port), "the registry to start", explain=log.read_text)
            yield Registry(host, authority.files.certificate)
        finally:
            process.terminate()
            shutil.rmtree(folder / "storage", ignore_errors=True)
