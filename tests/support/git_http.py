"""Serves a Git repository for cloning over HTTP, which is the simplest transport that Flux accepts."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


@contextmanager
def serving(repository: Path) -> Iterator[str]:
    """Gives the repository's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self._answer("advertisement", b"001e# service=git-upload-pack\n0000", "--advertise-refs")

        def do_POST(self) -> None:
            self._answer("result", b"")

        def _answer(self, sort: str, preamble: bytes, *options: str) -> None:
            request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            command = ["git", "upload-pack", "--stateless-rpc", *options, str(repository)]
            body = preamble + subprocess.run(command, input=request, capture_output=True, check=False).stdout
            self.send_response(200)
            self.send_header("Content-Type", f"application/x-git-upload-pack-{sort}")
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/repository.git"
        finally:
            server.shutdown()
