import sys
from pathlib import Path

from tests.rig.layers import SITE_PACKAGES, byte_compile


def test_an_image_is_compiled_in_place_wherever_the_caller_keeps_compiled_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "elsewhere"))
    packages = tmp_path / "tree" / SITE_PACKAGES
    packages.mkdir(parents=True)
    (packages / "module.py").touch()

    byte_compile(tmp_path / "tree", Path(sys.executable))

    assert list(packages.glob("__pycache__/module.*.pyc"))
