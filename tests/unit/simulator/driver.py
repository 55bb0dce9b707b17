"""The simulator without sockets, on a clock that only moves when told to."""

import base64
import json
from datetime import UTC, datetime
from functools import partial
from urllib.parse import parse_qsl

from tests.simulator import api
from tests.simulator.kinds import KINDS
from tests.simulator.protocol import Request
from tests.simulator.seed import seed
from tests.simulator.store import Store

PREFIX = "/api/v2/"
PASSWORD = "password"
TICK = 0.05


def login(username, password=PASSWORD):
    return "Basic " + base64.b64encode(f"{username}:{password}".encode()).decode()


class Driver:
    def __init__(self, prefix=PREFIX):
        self.time = datetime(2026, 12, 25, 8, 20, 0, 1, tzinfo=UTC).timestamp()
        self.store = seed(Store(prefix, clock=lambda: self.time), "token")
        self.answer = partial(api.handle, self.store)

    def wait(self, seconds=60):
        self.time += seconds

    def send(self, method, path, body=None, authorization="Bearer token", headers=None):
        path, _, query = (path if path.startswith("/") else self.store.prefix + path).partition("?")
        headers = {name.lower(): value for name, value in (headers or {}).items()} | {"authorization": authorization}
        request = Request(method, path, parse_qsl(query, keep_blank_values=True), _as_sent(body), headers)
        response = self.answer(request)
        response.body = _as_sent(response.body)
        return response

    def call(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.status < 300, (method, path, response.status, response.body)
        return response.body

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, /, **body):
        return self.call("POST", path, body)

    def patch(self, path, /, **body):
        return self.call("PATCH", path, body)

    def names(self, path):
        return [row["name"] for row in self.get(path)["results"]]

    def next_id(self, endpoint, id):
        kind = KINDS[KINDS[endpoint].stored_as or endpoint]
        self.store.last_ids[kind.family or kind.endpoint] = id - 1

    def make(self, endpoint, id, name, **fields):
        """Create an object through the API, under a chosen id."""
        self.next_id(endpoint, id)
        return self.post(f"{endpoint}/", name=name, **fields)

    def template(self, id, name, **fields):
        return self.make("job_templates", id, name, **{"project": 6, "inventory": 1, "playbook": "hello.yml"} | fields)

    def user(self, id, name):
        self.make("users", id, name, username=name, password=PASSWORD)

    def grant(self, user, role, path):
        self.post(f"roles/{self.get(path)['summary_fields']['object_roles'][f'{role}_role']['id']}/users/", id=user)

    def launch(self, template, id=None, **prompts):
        if id:
            self.next_id("jobs", id)
        return self.post(f"job_templates/{template}/launch/", **prompts)


def _as_sent(value):
    return json.loads(json.dumps(value))
