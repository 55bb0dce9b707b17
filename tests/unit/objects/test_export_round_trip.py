"""An export of a random AWX writes nothing to that AWX, and gives an empty one the same jobs."""

import random

import pytest
from belfry.cli.kubectl_yaml import read_documents
from belfry.objects.exporting.manifest_text import as_yaml

from tests.simulator import Simulator
from tests.support.awx import Awx
from tests.support.exports import forget, run_export
from tests.support.random_awx import TEXTS, RandomAwx, what_jobs_get

PROJECT = {"scm_type": "git", "scm_url": "https://git.example.com/code.git"}


@pytest.mark.parametrize("seed", range(4))
def test_a_random_awx_makes_the_round_trip(awx, cluster, name, writes, no_pauses, seed):
    RandomAwx(awx, name, seed, PROJECT, {"source_path": "hosts.yml"})
    export = run_export(awx, name)
    export.apply(cluster)
    assert writes == []

    forget(cluster)
    with Simulator(speed=50) as simulator:
        empty = Awx(simulator.url, simulator.token)
        cluster.secret("empty", **empty.secret_data())
        export.apply(cluster, connection_secret="empty")
        assert what_jobs_get(empty, name) == what_jobs_get(awx, name)
        assert empty.items("schedules/", enabled="true") == []
        assert cluster.sweep() == []


def awkward_texts(count):
    chance = random.Random(1)
    pieces = [*TEXTS, *"0189+-._:exob?/\\#'\"|>![{,\n\x00\x7f\x85\xa0\ufeff", "...", "word " * 30]
    return ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(count)]


def test_kubectl_reads_each_text_as_it_was_meant():
    for text in awkward_texts(1000):
        document = {"spec": {text: [text, {"a": text}]}}
        assert [each.value for each in read_documents(as_yaml(document).encode())] == [document]
