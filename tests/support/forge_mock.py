"""A mock of GitHub's issue comments and of GitLab's merge request notes, after their APIs' documentation."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "made-up-forge-token"
OWN_USER = {"id": 41, "type": "Bot"}
OTHER_USER = {"id": 5, "type": "User"}
_GITHUB = ("/repos/shop/awx/issues/7/comments", "PATCH", r"/repos/shop/awx/issues/comments/(\d+)", "user", 30, 65_536)
_GITLAB_NOTES = "/projects/3/merge_requests/7/notes"
_GITLAB = (_GITLAB_NOTES, "PUT", rf"{_GITLAB_NOTES}/(\d+)", "author", 20, 1_000_000)


class ForgeMock:
    """It has one pull request, number 7."""

    def __init__(self, is_github):
        self.is_github, self.url, self.may_write = is_github, "", True
        self.comments, self.writes = [], []
        self._list, self._edit, self._one, self._by, self._page_size, self._longest = _GITHUB if is_github else _GITLAB

    def add(self, body, user):
        self.comments.append({"id": 100 + len(self.comments), "body": body, self._by: user})
        return self.comments[-1]

    def answer(self, method, path, query, body):
        if (method, path) == ("GET", "/user"):
            return (403, {"message": "Resource not accessible by integration"}) if self.is_github else (200, OWN_USER)
        if (method, path) == ("GET", self._list):
            size, page = min(int(query.get("per_page", self._page_size)), 100), int(query.get("page", 1))
            # GitLab lists the newest first.
            return 200, self.comments[:: 1 if self.is_github else -1][(page - 1) * size : page * size]
        edited = re.fullmatch(self._one, path) if method == self._edit else None
        if not edited and (method, path) != ("POST", self._list):
            return 404, {}
        if not self.may_write:
            return 403, {}
        if not 0 < len(body["body"]) <= self._longest:
            return 422, {}
        self.writes.append(method)
        if not edited:
            return 201, self.add(body["body"], OWN_USER)
        (comment,) = (each for each in self.comments if each["id"] == int(edited[1]))
        comment["body"] = body["body"]
        return 200, comment


@contextmanager
def forge_mock(*, is_github):
    mock = ForgeMock(is_github)

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            address, sent = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, reply = 401, {}
            if self.headers["Authorization"] == f"Bearer {TOKEN}":
                query = dict(parse_qsl(address.query))
                status, reply = mock.answer(self.command, address.path, query, json.loads(sent or "{}"))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        do_GET = do_POST = do_PUT = do_PATCH = handle_any

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        mock.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield mock
        finally:
            server.shutdown()
