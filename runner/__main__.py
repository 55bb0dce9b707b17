import gc
import os
import sys

# Nothing that the imports make is garbage, so looking for it would only delay the launch.
gc.disable()

from .main import main  # noqa: E402

gc.freeze()
gc.enable()
code = main()
sys.stdout.flush()
# Python would first free every object, which costs a twentieth of a short run's CPU time.
os._exit(code)
