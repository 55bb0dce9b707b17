"""Where the krew plugin starts."""

import os
import sys
from importlib import import_module

# PyInstaller has put its own libraries first, and a kubeconfig's credential plugin must not load those.
os.environ.pop("LD_LIBRARY_PATH", None)
if earlier := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = earlier

sys.exit(import_module("belfry.cli.main").main())
