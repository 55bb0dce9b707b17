"""An operator in namespace "team" that watches the whole cluster, with the namespaces shop and blog labelled for it."""

from datetime import UTC, datetime

import pytest
from belfry.documents import seconds_since
from belfry.objects.access import state, tokens

from tests.support.awx import GATEWAY, Awx
from tests.support.tenant_kube import TenantKube


class Teams:
    DEPLOY = {"role": "execute", "job_template": "Demo Job Template"}  # noqa: RUF012

    def __init__(self, cluster, awx):
        self.cluster = cluster
        self.awx = awx
        self.kube = cluster.kube = TenantKube("team")
        # Where users and tokens are.
        self.home = "" if awx.prefix == "/api/v2/" else GATEWAY
        cluster.secret("awx-admin", **awx.secret_data())
        for namespace in ("shop", "blog"):
            self.kube.add_namespace(namespace, team="web")
        self.kube.add_namespace("bank", team="money")

    def add(self, title="web", namespace="team", **spec):
        choice = {} if "namespaces" in spec else {"namespace_selector": {"team": "web"}}
        spec = {"connection_secret": "awx-admin", "roles": [self.DEPLOY], **choice, **spec}
        return self.cluster.add(
            {"kind": "AnsibleAccess", "metadata": {"name": title, "namespace": namespace}, "spec": spec}
        )

    def declare(self, title="web", **spec):
        handle = self.add(title, **spec)
        self.cluster.reconcile()
        return handle

    def login(self, namespace, name="awx-access"):
        """AWX as that namespace's Secret opens it now."""
        return Awx(self.awx.host, self.kube.secret_data(namespace, name)["token"])

    def users(self, namespace=""):
        return self.awx.items(f"{self.home}users/", username__startswith=f"belfry-{namespace}")

    def tokens(self, namespace=""):
        ids = [user["id"] for user in self.users(namespace)]
        return [token for token in self.awx.items(f"{self.home}tokens/") if token["user"] in ids]

    def works(self, login):
        return login.request("GET", f"{self.awx.prefix}me/").ok

    def templates(self, namespace):
        return [row["name"] for row in self.login(namespace).items("job_templates/")]

    def grant_by_hand(self, namespace, template):
        user = self.login(namespace).get("me/")["results"][0]
        role = self.awx.named("job_templates/", template)["summary_fields"]["object_roles"]["execute_role"]
        self.awx.post(f"roles/{role['id']}/users/", {"id": user["id"]})


@pytest.fixture
def teams(cluster, awx, simulator, monkeypatch):
    monkeypatch.setenv("WATCH_NAMESPACE", "")
    monkeypatch.setenv("BELFRY_NAMESPACE", "team")
    return Teams(cluster, awx)


@pytest.fixture
def later(monkeypatch):
    """`later(seconds)` makes all the tokens and runs that exist now so much older, in the operator's eyes."""
    jumps, expiries = [], {}

    def since(moment):
        # A token is aged by the jumps since it was made, and its expiry comes nearer by as much.
        made = datetime.fromisoformat(expiries.get(moment, moment))
        return seconds_since(moment) + sum(seconds for at, seconds in jumps if made <= at)

    def noting_expiries(*arguments):
        found = tokens.read_tokens(*arguments)
        expiries.update((token["expires"], token["created"]) for each in found.values() for token in each)
        return found

    def skip(seconds):
        jumps.append((datetime.now(UTC), seconds))

    monkeypatch.setattr(tokens, "seconds_since", since)
    monkeypatch.setattr(state, "read_tokens", noting_expiries)
    return skip


@pytest.fixture
def pause_ends():
    """`pause_ends(access)` lets the next sweep try the steps that have failed again."""

    def end(handle):
        for record in handle.status["users"].values():
            for failure in record.get("failed", {}).values():
                failure["after"] = "2020-01-01T00:00:00Z"

    return end
