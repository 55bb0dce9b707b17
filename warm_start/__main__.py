"""The two processes that a client starts: `serve SOCKET_FD OPERATOR_PID [MODULE...]`, and `cold SOCKET_FD`."""

import gc
import socket
import sys
from pathlib import Path

# About what starting Ansible allocates, none of which is garbage. Python's own threshold is 700.
gc.set_threshold(200_000)
# Only for this import, so that playbooks cannot import what lies beside the package.
sys.path.insert(0, str(Path(__file__).parent.parent))
import warm_start  # noqa: E402, F401

del sys.path[0]

if sys.argv[1] == "serve":
    from warm_start.server import serve

    serve(socket.socket(fileno=int(sys.argv[2])), int(sys.argv[3]), sys.argv[4:])
else:
    from warm_start.reconcile import reconcile

    reconcile(socket.socket(fileno=int(sys.argv[2])))
