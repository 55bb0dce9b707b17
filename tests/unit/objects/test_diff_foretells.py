"""What `belfry diff` foretells is what the operator's roles then write: no more and no fewer.

DIFF_SEEDS=10-200 runs other seeds, on the server that OBJECTS_SERVER names. On a real AWX, DIFF_TOKEN gives the
command a token of its own, such as an auditor's.
"""

import os
import random
import re
from collections import Counter, defaultdict

import pytest
from belfry.api.objects import object_kind
from belfry.api.objects.fields import Attribute, Link, Links
from belfry.objects.secrets.references import HIDDEN

from tests.support.diffs import run_diff
from tests.support.random_estates import Estate
from tests.support.served_kube import served

CASES = [("awx", 0), ("2.7", 11)]
if os.environ.get("DIFF_SEEDS"):
    CASES = [
        (os.environ.get("OBJECTS_SERVER", "awx"), n) for n in range(*map(int, os.environ["DIFF_SEEDS"].split("-")))
    ]


class Applier:
    """Applies manifests in their order, and prunes afterwards, as `kubectl apply --prune` does."""

    def __init__(self, cluster, writes):
        self._cluster = cluster
        self._made = defaultdict(list)
        self.handles = {}
        reconcile = cluster._run

        def attributing(path, document):
            reconcile(path, document)
            self._made[document["metadata"]["name"]] += writes
            writes.clear()

        cluster._run = attributing

    def apply(self, manifests):
        """Returns, by resource, the writes that the operator made."""
        self._made.clear()
        secret, *resources = manifests
        self._cluster.secret("login", **secret["stringData"])
        earlier, self.handles = self.handles, {}
        for manifest in resources:
            title = manifest["metadata"]["name"]
            handle = self.handles[title] = earlier.pop(title, None) or self._cluster.add(manifest)
            if handle.document["spec"] != manifest["spec"]:
                handle.edit(reconcile=False, **dict.fromkeys(handle.document["spec"]) | manifest["spec"])
        self._settle(lambda: all(handle.ready for handle in self.handles.values()))
        for handle in sorted(earlier.values(), key=lambda each: -object_kind(each.document["kind"]).order):
            # What the operator repairs before a resource is pruned is a matter of timing.
            self._made.pop(handle.document["metadata"]["name"], None)
            handle.delete()
        self._settle(lambda: not any(handle.exists for handle in earlier.values()))
        return self._made

    def _settle(self, is_done):
        self._cluster.sweep_until(lambda: is_done() and not self._cluster.sweep() and is_done())


def state_of(awx, handle):
    """The object's own fields as AWX has them, with ids for what it names."""
    row, state = awx.get(handle.url), {}
    for name, field in object_kind(handle.document["kind"]).fields.items():
        if isinstance(field, Links) and name in ("credentials", "instance_groups", "notification_templates_error"):
            state[name] = {each["id"]: each["name"] for each in awx.items(f"{handle.url}{field.relation}/")}
        elif isinstance(field, Attribute | Link) and name in row and name != "local_path":
            state[name] = row[name]
    return state


def check_values(kind, before, after, foretold):
    """Each field that changed was foretold, with the values that it had and has."""
    for name, field in object_kind(kind).fields.items():
        lines = [(each["old"], each["new"]) for each in foretold if each["path"][0] == name]
        if name not in before or any(HIDDEN in line for line in lines):
            continue
        old, new = before[name], after[name]
        if isinstance(field, Links):
            gained = (
                Counter(line[1] for line in lines if line[1]).total()
                - Counter(line[0] for line in lines if line[0]).total()
            )
            assert gained == len(new) - len(old), name
            assert {new[number] for number in new.keys() - old.keys()} <= {line[1] for line in lines}, name
            continue
        assert bool(lines) == (repr(old) != repr(new)), (name, old, new)
        if lines and type(field) is Attribute and not isinstance(new, dict):
            assert lines == [(old, new)], name


def drift(awx, handles, chance):
    for handle in handles:
        if handle.endpoint in ("job_templates", "projects", "inventories") and chance.random() < 0.15:
            awx.patch(handle.url, {"description": "by hand"})
        if handle.endpoint == "inventories" and chance.random() < 0.3:
            awx.post("hosts/", {"name": f"stray-{chance.random()}", "inventory": handle.id})


def by_any_api(requests):
    """After AWX 24.6.1, whichever resource first grants a role defines it, and takes another way than the rest."""
    kept = (each for each in requests if "role_definitions" not in each)
    return ["role" if re.search(r"/roles/|role_\w+_assignments", each) else each for each in kept]


def check_requests(foretold, made):
    """The operator's request has AWX's id where the foretold one has `new`."""
    unmade, left = [], list(made)
    for request in sorted(foretold, key=lambda each: "/new/" in each):
        pattern = re.escape(request).replace("/new/", r"/\d+/")
        if match := next((each for each in left if re.fullmatch(pattern, each)), None):
            left.remove(match)
        else:
            unmade.append(request)
    assert not unmade + left, f"Foretold, but not made: {unmade}. Made, but not foretold: {left}. All: {made}"


@pytest.mark.parametrize(("server", "seed"), CASES)
def test_the_operator_makes_the_writes_that_were_foretold(
    cluster, awx, writes, tmp_path, monkeypatch, name, server, seed
):
    estate, applier, before = Estate(seed, name), Applier(cluster, writes), []
    for key, value in awx.secret_data().items():
        monkeypatch.setenv(f"AWX_{key.upper()}", value)
    if token := os.environ.get("DIFF_TOKEN"):
        monkeypatch.setenv("AWX_TOKEN", token)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "kubeconfig"))
    for number in range(3):
        after = estate.manifests()
        states = {title: state_of(awx, handle) for title, handle in applier.handles.items()}
        with served(cluster.kube, tmp_path / "kubeconfig"):
            base = (before,) if (seed + number) % 2 else (None, "--prune")
            result = run_diff(tmp_path, after, *base, "--output=json")
        assert result.status == 3, result.json["refusals"]
        changes = {each["resource"]["name"]: each for each in result.json["changes"]}

        made = applier.apply(after)
        sides = defaultdict(lambda: ([], []))
        for title in sorted(made.keys() | changes.keys()):
            # A membership that both a team and an exclusive user would end is ended by whichever comes first.
            foretold, sent = sides["people" if re.search("-(user|team)-", title) else title]
            foretold += changes.get(title, {}).get("requests", [])
            sent += [f"{method} {path}" for method, path, _ in made[title]]
        for pair in sides.values():
            check_requests(*(pair if server == "awx" else map(by_any_api, pair)))
        for title in states.keys() & applier.handles.keys():
            handle = applier.handles[title]
            foretold = changes.get(title, {}).get("fields", [])
            check_values(handle.document["kind"], states[title], state_of(awx, handle), foretold)
        assert "hunter2" not in result.text

        before = after
        estate.edit()
        drift(awx, applier.handles.values(), random.Random(seed + number))
