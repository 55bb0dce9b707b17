"""What `make quickstart` says about the cluster's version, with a stand-in for kubectl."""

import json
import os
import subprocess

import pytest

from tests.rig.paths import REPOSITORY


@pytest.mark.parametrize(
    ("version", "untested"), [("v1.29.9", "1.29"), ("v1.30.0", ""), ("v1.34.3+k3s1", ""), ("v1.38.0", "1.38")]
)
def test_an_untested_version_is_named_beside_a_tested_one(tmp_path, version, untested):
    reply = json.dumps({"gitVersion": version, "goVersion": "go1.26.0"})
    (tmp_path / "kubectl").write_text(f"#!/bin/sh\n[ $1 = config ] && echo kind-kind || echo '{reply}'\n")
    (tmp_path / "docker").write_text("#!/bin/sh\nexit 42\n")
    for program in tmp_path.iterdir():
        program.chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}

    result = subprocess.run(REPOSITORY / "hack/quickstart.sh", env=environment, capture_output=True, text=True)

    assert result.returncode == 42, "It goes on to build the images."
    if untested:
        assert f"This is Kubernetes {untested}," in result.stderr
        assert "kindest/node:v1.37.0" in result.stderr
    else:
        assert result.stderr == ""
