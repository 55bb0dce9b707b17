"""However much a job publishes, its run gets the result at once and in little memory."""

import json
import random
import tracemalloc

import pytest
from belfry.awx import job_replies
from belfry.awx.job_replies import LEFT_OUT, trimmed
from belfry.redaction import MASK, Redactor

from tests.unit.runs.test_artifacts import HELLO, STATS, TO_SECRET, secret_data, variables_of

HUGE = STATS | {"extra_vars": {"artifact_kb": 33 * 1024}}
TRICKY = ['"', "\\", "{", "}", "[", "]", ",", ":", "é", "😀", "\n", ',"artifacts":{', '{"extra_vars":"', "a"]


def test_a_job_with_more_than_a_reply_may_hold_ends_and_holds_up_nothing(world):
    first = world.run(name="first", **HUGE)
    assert (first.reason, first.status["artifactsOmitted"]) == ("Successful", ["padding"])
    assert first.status["artifacts"]["answer"] == 42
    # Each launch reads the template's newest job.
    assert world.run(name="next", **STATS).reason == "Successful"

    def reader(name, **reference):
        return world.run(name=name, **HELLO, extra_vars_from=[{"run_ref": {"name": "first", **reference}}])

    assert variables_of(world, reader("small", key="answer")) == {"answer": 42}
    assert 'too large to read, such as "padding"' in reader("whole").status["message"]


def test_output_is_withheld_if_a_secret_artifact_is_too_large_to_mask(world, capsys, monkeypatch):
    monkeypatch.setattr(job_replies, "ROOM", 500)
    run = world.run(**STATS, extra_vars={"artifact_kb": 1, "print_artifacts": True}, **TO_SECRET)
    assert run.reason == "ArtifactsNotWritten"
    assert "xxxx" not in capsys.readouterr().out


def test_20_000_small_artifacts_are_written(world):
    assert world.run(**STATS, extra_vars={"artifact_keys": 20_000}, **TO_SECRET).reason == "Successful"
    assert secret_data(world)["key_19999"] == "value-19999"


@pytest.mark.parametrize(
    ("opening", "filling", "closing"),
    [
        (b'"artifacts":{"big":"', b'x\\"y', b'"}'),
        (b'"artifacts":{"big":[', b'"' + b"x" * 60 + b'",', b"1]}"),
        (b'"extra_vars":"', b"xxxx", b'"'),
    ],
)
def test_trimming_40_mb_takes_little_memory(opening, filling, closing):
    chunk = filling * (2**16 // len(filling))
    tracemalloc.start()
    try:
        text = b"".join(trimmed(iter([b'{"id":7,' + opening, *[chunk] * 640, closing + b',"status":"failed"}'])))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (json.loads(text)["status"], len(text) < 100, peak < 8 * 2**20) == ("failed", True, True)


def random_value(chance, depth=0):
    def text():
        return "".join(chance.choices(TRICKY, k=chance.randrange(8)))

    items = range(chance.randrange(4) if depth < 3 else 0)
    return chance.choice(
        [
            text,
            lambda: chance.choice([None, True, 1.0, 10**30]),
            lambda: [random_value(chance, depth + 1) for _ in items],
            lambda: {text(): random_value(chance, depth + 1) for _ in items},
        ]
    )()


@pytest.mark.parametrize("room", [0, 150, 10**6])
def test_trimming_takes_only_whole_artifacts_and_variables_wherever_the_chunks_end(monkeypatch, room):
    monkeypatch.setattr(job_replies, "ROOM", room)
    for seed in range(300):
        chance = random.Random(seed)
        jobs = [
            {
                "name": random_value(chance),
                "extra_vars": json.dumps(random_value(chance)),
                "artifacts": {f"{number}{TRICKY[number]}": random_value(chance) for number in range(seed % 12)},
                "status": "successful",
            }
            for _ in range(2)
        ]
        style = chance.choice([{"separators": (",", ":"), "ensure_ascii": False}, {}, {"indent": 2}])
        text, size = json.dumps({"results": jobs}, **style).encode(), chance.choice([1, 3, 70, 10**6])
        chunks = (text[start : start + size] for start in range(0, len(text), size))
        for job, read in zip(jobs, json.loads(b"".join(trimmed(chunks)))["results"], strict=True):
            left_out, lacks_variables = read.pop(LEFT_OUT, []), read.pop("extra_vars_left_out", False)
            assert room < 10**6 or not (left_out or lacks_variables)
            assert room or (lacks_variables and not read["artifacts"])
            for name in left_out:
                del job["artifacts"][name]
            assert read == {name: value for name, value in job.items() if name != "extra_vars" or not lacks_variables}


@pytest.mark.parametrize("text", [b'{"artifacts":{"a":[1', b'{"extra_vars":"ab', b'{"id":1,"artifacts":{}'])
def test_a_reply_that_is_cut_short_stays_unreadable(text):
    with pytest.raises(ValueError, match=r"line 1"):
        json.loads(b"".join(trimmed(iter([text]))))


def test_no_secret_is_left_in_sight_however_many_there_are():
    for seed in range(200):
        chance, redactor = random.Random(seed), Redactor()
        secrets = ["".join(chance.choices("abcd", k=chance.randint(4, 9))) for _ in range(chance.choice([3, 90]))]
        for secret in secrets:
            redactor.add(secret)
        text = " plain ".join(chance.choice(secrets) + chance.choice(["", *secrets]) for _ in range(5))
        assert set(redactor.text(text).replace(MASK, "").split()) == {"plain"}
        assert (redactor.finds_in({"key": [text]}), redactor.finds_in({"key": ["plain", 1]})) == (True, False)


def test_the_passes_over_a_text_do_not_grow_with_the_number_of_secrets():
    class Text(str):
        passes = 0

        def __contains__(self, part):
            Text.passes += 1
            return super().__contains__(part)

    redactor = Redactor()
    redactor.add([f"value-{number}" for number in range(20_000)])
    assert redactor.text(Text("is value-19999.")) == f"is {MASK}."
    assert 0 < Text.passes < 100
