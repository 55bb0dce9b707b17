"""Help, completion, and what the manual says of the verbs."""

import os
import re
import shlex
import subprocess
import sys

import pytest
from belfry.cli.main import main
from belfry.cli.parser import VERBS, build_parser, verb_first

from tests.rig.paths import REPOSITORY


def parse(line):
    words = shlex.split(re.split(r' [|>] |\)"$', line)[0] + ')"' * ("git rev-parse" in line))[1:]
    return build_parser(words).parse_args(words)


@pytest.mark.parametrize("verb", VERBS)
def test_each_help_has_examples_that_parse(verb, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([verb, "--help"])
    examples = re.findall(rf"belfry {verb}\b.*", capsys.readouterr().out.partition("\nexamples:\n")[2])
    assert examples
    assert all(map(parse, examples))


def test_the_reference_names_every_verb_and_its_commands_parse():
    page = (REPOSITORY / "docs/command.md").read_text()
    assert [verb for verb in VERBS if not re.search(rf"`(belfry )?{verb}\b", page)] == []
    assert all(map(parse, re.findall(r"(?m)^belfry .*", page)))


def test_only_flags_may_come_before_the_verb():
    assert verb_first(["-n", "run", "--context=x", "status", "logs"]) == ["status", "-n", "run", "--context=x", "logs"]
    with pytest.raises(SystemExit, match="2"):
        main(["lgos", "run"])


def complete(*words):
    command = [sys.executable, "-m", "belfry.cli", "completion", "kubectl", "--words", *words]
    answer = subprocess.check_output(command, text=True, env=os.environ | {"KUBECONFIG": "/missing"})
    return [line.partition("\t")[0] for line in answer.splitlines()]


def test_kubectl_is_offered_verbs_and_flags_and_nothing_without_a_cluster():
    assert complete("re") == ["retry", "resume", "review", ":4"]
    assert complete("-n", "shop", "run", "Patch web", "--li") == ["--limit", ":4"]
    assert complete("logs", "") == [":4"]


def test_names_are_completed_from_the_cluster(belfry):
    belfry.world.create("deploy")
    belfry.world.create("other", namespace="elsewhere")
    parser = build_parser(["logs"])
    (argument,) = (
        each for each in parser._subparsers._group_actions[0].choices["logs"]._actions if each.dest == "resource"
    )
    options = parser.parse_args(["logs", "x"])
    assert [argument.completer(prefix, options) for prefix in ("d", "job/d")] == [["deploy"], ["job/deploy"]]
