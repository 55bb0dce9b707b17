"""Stands in for ansible-runner: waits for its turn, has the reconcile run, and ends with its exit code.

It starts for every reconcile and dozens may be waiting, so it imports only what is built into Python.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import marshal
import os
import select
import sys
import time

from .control import Server, command
from .turns import Turn

WORDS_FOR_NO = ("false", "no", "off", "0")
# How long a server may take to fork, and a reconcile to end once it is told to.
ANSWER_SECONDS = 15
KILLED = 128 + 9


def state_folder() -> str:
    """Each operator process has its own, and so its own server and slots."""
    default = f"{os.environ.get('TMPDIR') or '/tmp'}/warm-start-{os.getuid()}-{os.getppid()}"
    folder = os.environ.get("WARM_START_FOLDER") or default
    os.makedirs(folder, 0o700, exist_ok=True)
    if os.lstat(folder).st_uid != os.getuid():
        sys.exit(f"{folder} belongs to another user. Remove it, or name another folder in WARM_START_FOLDER.")
    return folder


def main(*, warm: bool, preload: list[str], timeout: float | None = None, turn: Turn | None = None) -> None:
    """Never returns. The `timeout` is in seconds, and counts from when the turn has come."""
    if turn and not turn.wait():
        from .events import ask_for_another_reconcile

        turn.end()
        ask_for_another_reconcile(sys.argv[2])
        sys.exit()
    request = marshal.dumps((sys.argv, dict(os.environ) | (turn.variables if turn else {}), os.getcwd()))
    started = _start_warm(request, Server(state_folder(), preload)) if warm and sys.argv[1:2] == ["run"] else None
    connection, pid = started or _start_cold(request)
    code = _follow(connection, pid, timeout, turn)
    if not started:
        os.waitpid(pid, 0)
    if turn:
        turn.end()
    os._exit(code)


def _start_warm(request: bytes, server: Server) -> tuple[_socket.socket, int] | None:
    """A server that is still starting is worth the wait: a cold start takes as long, and far more memory."""
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        server.start()
        connection.settimeout(ANSWER_SECONDS)
        connection.connect(server.address)
        return connection, _hand_over(connection, request)
    except OSError as error:
        connection.close()
        if isinstance(error, TimeoutError):
            server.replace()
        return None


def _start_cold(request: bytes) -> tuple[_socket.socket, int]:
    ours, theirs = _socket.socketpair()
    os.set_inheritable(theirs.fileno(), True)
    os.posix_spawn(sys.executable, command("cold", str(theirs.fileno())), os.environ)
    theirs.close()
    return ours, _hand_over(ours, request)


def _hand_over(connection: _socket.socket, request: bytes) -> int:
    """Returns the id of the reconcile's process. It gets the request only once it has answered.

    So if this raises, nothing has run or will, and the reconcile can safely be started another way.
    """
    if not (pid := connection.recv(4)):
        raise ConnectionResetError
    streams = b"".join(number.to_bytes(4, sys.byteorder) for number in (0, 1, 2))
    connection.sendmsg([len(request).to_bytes(4)], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, streams)])
    connection.sendall(request)
    return int.from_bytes(pid)


def _follow(connection: _socket.socket, pid: int, timeout: float | None, turn: Turn | None) -> int:
    watched = [each.fileno() for each in (connection, turn) if each]
    deadline = time.monotonic() + (timeout or float("inf"))
    while (left := deadline - time.monotonic()) > 0:
        pause = min(left, turn.attend() if turn else 3600)
        if connection.fileno() in select.select(watched, [], [], pause)[0]:
            break
    else:
        # The reconcile takes this as the order to end, as it does this process's death.
        connection.shutdown(_socket.SHUT_WR)
        print(f"The reconcile was ended, because it took more than {timeout} s.", file=sys.stderr)
        if not select.select([connection], [], [], ANSWER_SECONDS)[0]:
            from .processes import kill_descendants

            kill_descendants(pid)
            os.kill(pid, _signal.SIGKILL)
    code = connection.recv(1)
    return code[0] if code else KILLED
