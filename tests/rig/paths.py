"""Where the rig finds the checkout and keeps what it builds."""

import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "belfry"
GO_BIN = CACHE / "bin"
KUBERNETES_VERSION = os.environ.get("RIG_KUBERNETES_VERSION") or "1.34.3"
KUBERNETES_BIN = CACHE / f"kubernetes-{KUBERNETES_VERSION}" / "bin"
