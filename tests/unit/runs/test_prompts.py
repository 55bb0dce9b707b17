import pytest
from belfry.api.answers import fit_answers
from belfry.problems import PermanentError
from belfry.runner.artifacts import MAX_ARTIFACT_BYTES, cap_artifacts
from belfry.runner.prompts import PROMPTS, accepted_fields, asked_fields, merged_credentials
from belfry.runner.survey import answer_survey

NO_PROMPTS = {switch: False for switch, _ in PROMPTS.values()} | {
    "defaults": {"inventory": {"id": 3, "name": "Prod"}, "job_tags": "a, b", "diff_mode": True, "forks": 5}
}


@pytest.mark.parametrize("field", sorted(PROMPTS.keys() - {"extra_vars"}))
def test_every_field_that_awx_would_drop_is_refused(field):
    with pytest.raises(PermanentError, match=f"`{PROMPTS[field][0]}`"):
        accepted_fields(asked_fields({field: "x"}), NO_PROMPTS, "T")


@pytest.mark.parametrize("spec", [{"diff_mode": False}, {"forks": 0}])
def test_false_and_zero_are_requests_too(spec):
    with pytest.raises(PermanentError):
        accepted_fields(asked_fields(spec), NO_PROMPTS, "T")


def test_repeating_the_templates_own_value_asks_nothing():
    spec = {"inventory": "Prod", "job_tags": ["a", "b"], "diff_mode": True, "limit": [], "scm_branch": ""}
    assert accepted_fields(asked_fields(spec), NO_PROMPTS, "T") == {}


def test_a_field_that_no_workflow_has_says_so():
    with pytest.raises(PermanentError, match="no workflow can"):
        accepted_fields({"verbosity": 2}, {"ask_limit_on_launch": True}, "T")


def test_a_credential_replaces_only_the_templates_one_of_its_type_and_vault_id():
    defaults = [
        {"id": 1, "credential_type": 1},
        {"id": 2, "credential_type": 3, "vault_id": "dev"},
        {"id": 3, "credential_type": 3, "vault_id": "prod"},
    ]
    assert merged_credentials([{"id": 9, "credential_type": 3, "inputs": {"vault_id": "prod"}}], defaults) == [1, 2, 9]


@pytest.mark.parametrize(
    ("kind", "given", "sent"),
    [
        ("integer", "3\n", 3),
        ("integer", 0, 0),
        ("integer", "three", "three"),
        ("float", "0.5", 0.5),
        ("multiselect", "a\nb\n", ["a", "b"]),
        ("multiplechoice", "red\n", "red"),
        ("text", "007", "007"),
    ],
)
def test_text_answers_take_the_questions_type(kind, given, sent):
    assert answer_survey([{"variable": "v", "type": kind, "required": True}], {"v": given}, "T") == {"v": sent}


def test_a_required_multiselects_default_is_sent_as_a_list():
    question = {"variable": "v", "type": "multiselect", "choices": ["a", "b"], "default": "a\nb", "required": True}
    assert answer_survey([question], {}, "T") == {"v": ["a", "b"]}


def test_one_large_artifact_does_not_push_out_the_rest():
    assert cap_artifacts({"big": "x" * MAX_ARTIFACT_BYTES, "small": 1}) == ({"small": 1}, ["big"])


@pytest.mark.parametrize(
    ("kind", "choices", "given", "sent"),
    [
        ("multiplechoice", ["8", "16"], 16, "16"),
        ("multiplechoice", "8\n16", 16, "16"),
        ("multiplechoice", [8, 16], 16, 16),
        ("multiplechoice", [8, 16], "16\n", 16),
        ("multiplechoice", ["1", "true"], True, "true"),
        ("multiplechoice", ["1", "true"], 1, "1"),
        ("multiplechoice", ["Yes", "No"], False, "No"),
        ("multiplechoice", ["3.9", "3.10"], 3.1, "3.10"),
        ("multiplechoice", ["0644", "0600"], 0o644, "0644"),
        ("multiplechoice", ["0x10", "0x20"], 0x10, "0x10"),
        ("multiplechoice", ["1" * 30, "2"], int("1" * 30), "1" * 30),
        ("multiplechoice", ["8"], 9, 9),
        ("multiselect", ["1", "2", "b"], [2, "b"], ["2", "b"]),
        ("multiselect", ["1", "2"], 2, ["2"]),
        ("text", "", 8080, "8080"),
        ("text", "", 1.1, 1.1),
        ("float", "", "nan", "nan"),
    ],
)
def test_unquoted_answers_are_matched_to_the_choices(kind, choices, given, sent):
    fitted = fit_answers([{"variable": "v", "type": kind, "choices": choices}], {"v": given, "other": 16})
    assert repr(fitted) == repr({"v": sent, "other": 16})


def test_an_unquoted_answer_that_could_be_two_choices_is_not_guessed():
    with pytest.raises(PermanentError, match=r'"3.1", "3.10". Put it in quotes'):
        fit_answers([{"variable": "python", "type": "multiplechoice", "choices": ["3.1", "3.10"]}], {"python": 3.1})
