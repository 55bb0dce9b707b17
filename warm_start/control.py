"""How clients start the server, and replace one that does not answer. It imports only what is built into Python."""

import _signal  # type: ignore[import-not-found]
import _socket
import fcntl
import os
import sys
import time

# The only variables that the runtime sets for each reconcile. The server must not see them.
KUBECONFIG_VARIABLES = ("KUBECONFIG", "K8S_AUTH_KUBECONFIG")
# So that a server which cannot start does not cost every reconcile a second try.
SECONDS_BETWEEN_STARTS = 10
# On a starved node, replacing a server that is still importing would only make it begin again.
SECONDS_TO_START = 120


def command(*arguments: str) -> list[str]:
    return [sys.executable, "-P", f"{os.path.dirname(__file__)}/__main__.py", *arguments]


class Server:
    """A server holds `server.lock` for as long as it lives, and empties that file once it serves."""

    def __init__(self, folder: str, preload: list[str]) -> None:
        self._folder, self._preload = folder, preload
        self.address, self._lock, self._pid_file = (f"{folder}/{name}" for name in ("socket", "server.lock", "pid"))
        # The server that this client has found or started.
        self._pid = 0

    def __enter__(self) -> None:
        """One client at a time, so that none finds a server that is half started."""
        self._guard = os.open(self._folder, os.O_RDONLY)
        fcntl.flock(self._guard, fcntl.LOCK_EX)

    def __exit__(self, *_error: object) -> None:
        os.close(self._guard)

    def start(self) -> None:
        """Does nothing if there is a server. Either way, `address` then takes connections."""
        with self:
            self._start()
            self._pid = self._current_pid()

    def replace(self) -> None:
        """Of all the clients that one server has kept waiting, only the first replaces it."""
        with self:
            if not self._pid or self._pid != self._current_pid() or self._is_starting(SECONDS_TO_START):
                return
            try:  # noqa: SIM105 (contextlib is slow to import)
                os.kill(self._pid, _signal.SIGKILL)
            except ProcessLookupError:
                pass
            # It may take a while to die, and its lock with it.
            os.unlink(self._lock)
            self._start()
        print("The warm start's server did not answer, and was replaced.", file=sys.stderr)

    def _start(self) -> None:
        lock = os.open(self._lock, os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not self._is_starting(SECONDS_BETWEEN_STARTS):
                os.write(lock, b"starting")
                self._spawn(lock)
        except BlockingIOError:
            return
        finally:
            os.close(lock)

    def _spawn(self, lock: int) -> None:
        if os.path.exists(self.address):
            os.unlink(self.address)
        listener = _socket.socket(_socket.AF_UNIX)
        try:
            listener.bind(self.address)
            listener.listen()
            os.set_inheritable(listener.fileno(), True)
            pid = os.posix_spawn(
                sys.executable,
                command("serve", str(listener.fileno()), str(os.getppid()), *self._preload),
                {name: value for name, value in os.environ.items() if name not in KUBECONFIG_VARIABLES},
                # The runtime waits until nothing holds this process's output open.
                file_actions=[
                    (os.POSIX_SPAWN_DUP2, lock, 0),
                    (
                        os.POSIX_SPAWN_OPEN,
                        1,
                        f"{self._folder}/server.log",
                        os.O_CREAT | os.O_WRONLY | os.O_TRUNC,
                        0o600,
                    ),
                    (os.POSIX_SPAWN_DUP2, 1, 2),
                ],
            )
        finally:
            listener.close()
        with open(self._pid_file, "w") as file:
            file.write(str(pid))

    def _is_starting(self, within_seconds: int) -> bool:
        """Also true if that start has failed."""
        lock = os.stat(self._lock)
        return bool(lock.st_size) and abs(time.time() - lock.st_mtime) < within_seconds

    def _current_pid(self) -> int:
        with open(self._pid_file) as file:
            return int(file.read() or 0)
