import gc
import os
import sys
from types import SimpleNamespace

# Nothing that the imports make is garbage, so looking for it would only delay the launch.
gc.disable()
# urllib3 imports this for HTTP/2 alone, which Belfry does not use. It would take a tenth of the runner's start.
sys.modules["importlib.metadata"] = SimpleNamespace(version=None)  # type: ignore[assignment]
import urllib3  # noqa: E402, F401

del sys.modules["importlib.metadata"]

from .main import main  # noqa: E402

gc.freeze()
gc.enable()
code = main()
sys.stdout.flush()
# Python would first free every object, which costs a twentieth of a short run's CPU time.
os._exit(code)
