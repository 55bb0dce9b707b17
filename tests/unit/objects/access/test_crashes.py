"""A seeded series of changes, with the operator killed after every write to AWX or the cluster."""

import random

import pytest
from belfry.awx.client import Awx as Client
from belfry.kube.client import path_to

NAMESPACES = ("shop", "blog", "bank")
DAY = 24 * 3600


class Killed(BaseException):
    pass


class Series:
    def __init__(self, teams, later, monkeypatch, seed):
        self.teams, self.kube, self.later, self.monkeypatch = teams, teams.kube, later, monkeypatch
        self.random = random.Random(seed)
        self.access = teams.add()
        self.cuts = 0

    def relabel(self, namespace):
        labels = self.kube.namespaces[namespace]["labels"]
        labels["team"] = "other" if labels["team"] == "web" else "web"

    def make_again(self, namespace):
        self.kube.delete_namespace(namespace)
        self.kube.add_namespace(namespace, team="web")

    def delete_secret(self, namespace):
        self.kube.objects.pop(path_to("v1", "Secret", namespace, "awx-access"), None)

    def rotate(self, _namespace):
        self.later(31 * DAY)

    def restore_from_backup(self, _namespace):
        del self.kube.objects[self.access.path]
        self.access = self.teams.add()

    def change_something(self):
        changes = (self.relabel, self.make_again, self.delete_secret, self.rotate, self.restore_from_backup)
        self.random.choice(changes)(self.random.choice(NAMESPACES))

    def reconcile_cut_after(self, writes):
        """False if the reconcile ended before so many writes."""
        left, exchange = [writes], Client.exchange

        def count():
            left[0] -= 1
            if not left[0]:
                raise Killed

        def counted(*arguments, **options):
            reply = exchange(*arguments, **options)
            count()
            return reply

        with self.monkeypatch.context() as patch:
            patch.setattr(Client, "exchange", counted)
            patch.setattr(self.kube, "after_write", count)
            try:
                self.teams.cluster.restart()
            except Killed:
                self.cuts += 1
                return True
        return False

    def chosen(self):
        return [name for name in NAMESPACES if self.kube.namespaces[name]["labels"]["team"] == "web"]

    def check_settled(self):
        """Once the overlap is over, the live tokens are exactly those in the chosen namespaces' Secrets."""
        self.teams.cluster.restart()
        self.later(601)
        self.teams.cluster.sweep()
        assert self.access.ready, self.access.message
        assert [name for name in NAMESPACES if self.kube.secret_data(name)] == self.chosen()
        assert all(self.teams.templates(name) == ["Demo Job Template"] for name in self.chosen())
        assert len(self.teams.tokens()) == len(self.teams.users()) == len(self.chosen())


@pytest.mark.parametrize(("server", "then"), [("awx", "goes on"), ("2.5", "is deleted")])
def test_a_first_reconcile_cut_after_any_write_leaves_no_unknown_token(teams, later, monkeypatch, then):
    teams.kube.namespaces["blog"]["labels"]["team"] = "other"
    for writes in range(1, 50):
        series = Series(teams, later, monkeypatch, 0)
        was_cut = series.reconcile_cut_after(writes)
        if then == "goes on":
            teams.cluster.restart()
            assert len(teams.tokens()) == 1
            assert teams.works(teams.login("shop"))
        series.access.delete()
        assert not (series.access.exists)
        assert not (teams.users())
        assert not (teams.kube.secret_data("shop"))
        if not was_cut:
            break
    assert 8 < writes < 49


def test_a_rotation_cut_after_any_write_keeps_both_delivered_tokens_working(teams, later, monkeypatch):
    teams.kube.namespaces["blog"]["labels"]["team"] = "other"
    series = Series(teams, later, monkeypatch, 0)
    for writes in range(1, 50):
        series.check_settled()
        old = teams.login("shop")
        later(31 * DAY)
        was_cut = series.reconcile_cut_after(writes)
        seen = teams.login("shop")
        teams.cluster.restart()
        assert teams.works(old)
        assert teams.works(seen)
        assert len(teams.tokens()) == 2
        if not was_cut:
            break
    assert 4 < writes < 49


@pytest.mark.parametrize(("server", "seed"), [("awx", 1), ("2.6", 3)])
def test_changes_between_crashes_leave_only_the_tokens_in_the_secrets(teams, later, monkeypatch, seed):
    series = Series(teams, later, monkeypatch, seed)
    for _ in range(3):
        for _ in range(5):
            series.change_something()
            series.reconcile_cut_after(series.random.randint(2, 8))
        series.check_settled()
    assert series.cuts > 5
