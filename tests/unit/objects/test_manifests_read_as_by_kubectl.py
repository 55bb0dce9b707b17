"""The reader of manifests, held to the real kubectl."""

import json
import os
import random
import subprocess
import tracemalloc

import pytest
from belfry.cli.kubectl_yaml import read_documents
from belfry.cli.manifests import read_manifests
from belfry.problems import PermanentError

from tests.rig.paths import KUBERNETES_BIN
from tests.rig.tools import install_kubernetes

NUMBER_PARTS = [*"0179_.eE-+:f", "0x", "0b", "0o", "30", "12345678901234567890", "9223372036854775807"]
WORDS = "y Y n N yes yEs No on OFF True tRUE ~ null NULL nil .inf -.Inf .nan = << 2001-12-14 2001-12-14T21:59:43Z"
SYNTAX = [
    "a:",
    ":b",
    *"ab1 ,?#\t'\"\\>%@é😀\u00a0\x85",
    ": ",
    "- ",
    " #",
    "\n   ",
    "\\/",
    "\\'",
    "&a ",
    "*a",
    "|\n    x",
    "\r\n",
]
TAGS = ["", "", "", "", "", "", "!!str ", "!!int ", "!!float ", "!!bool ", "!!null ", "!vault ", "! "]


def scalar(rng):
    text = rng.choice(WORDS.split()) if rng.random() < 0.2 else "".join(rng.choices(NUMBER_PARTS, k=rng.randint(1, 5)))
    return rng.choice(TAGS) + rng.choice(["{}", "{}", "{}", '"{}"']).format(text)


def merges(rng):
    entries = rng.choices(["a: 0", "b: 0", "<<: *one", "<<: [*one, *two]", "<<: {c: 3}", "'<<': *two", "d: *two"], k=3)
    return f"one: &one {{a: 1, b: 1}}\n  two: &two {{b: 2, <<: *one, c: 2}}\n  v: {{{', '.join(entries)}}}"


def syntax(rng):
    form = rng.choice(["v: %s", "v: %s", "v: [a%s]", "v: {a%s}", 'v: "%s"', "v: '%s'", "v: |\n    %s"])
    return form % "".join(rng.choices(SYNTAX, k=rng.randint(1, 4)))


def random_file(rng, name):
    head = {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": name}}
    if rng.random() < 0.05:
        value = rng.choice(["2.0", "1e3", "1E+22", "12345678901234567890", "0.1", '"\\ud83d\\ude00\\/"', '"\\ud83d"'])
        return f'{json.dumps(head)[:-1]},\n\t"spec": {{"v": {value}}}}}'.encode()
    spec = rng.choice([f"v: {scalar(rng)}", f"v: {scalar(rng)}", f"{scalar(rng)}: 1", merges(rng), syntax(rng)])
    start = rng.choice(["", "", "---\n", "# A comment\n--- # Another\n"])
    text = start + "".join(f"{key}: {json.dumps(value)}\n" for key, value in head.items()) + f"spec:\n  {spec}"
    return (text + rng.choice(["", "\n", "\n---\n"])).encode(rng.choice(["utf-8"] * 8 + ["utf-8-sig", "utf-16"]))


def read_by_kubectl(folder):
    """It goes on after a file that it refuses, and needs no cluster."""
    install_kubernetes()
    command = [KUBERNETES_BIN / "kubectl", "annotate", "--local", "--output=json", f"--filename={folder}", "a=b"]
    output = subprocess.run(command, capture_output=True, env={"KUBECONFIG": os.devnull}, check=False).stdout.decode()
    documents = json.loads("[" + output.replace("\n}\n{\n", "},{") + "]")
    return {each["metadata"]["name"]: json.dumps(each["spec"], sort_keys=True) for each in documents}


def read_by_belfry(data):
    try:
        (document,) = (each.value for each in read_documents(data) if each.value)
    except PermanentError:
        return None
    return json.dumps(document["spec"], sort_keys=True)


@pytest.mark.parametrize("seed", range(2))
def test_it_reads_what_kubectl_reads_and_refuses_what_kubectl_refuses(tmp_path, seed):
    rng = random.Random(seed)
    files = {f"case-{number}": random_file(rng, f"case-{number}") for number in range(1000)}
    for name, data in files.items():
        (tmp_path / f"{name}.yaml").write_bytes(data)
    expected = read_by_kubectl(tmp_path)
    assert 500 < len(expected) < len(files)
    found = {name: read_by_belfry(data) for name, data in files.items()}
    assert [(files[name], found[name]) for name in files if found[name] != expected.get(name)] == []


def test_a_spec_is_what_the_cluster_would_store(tmp_path):
    (tmp_path / "lab.yaml").write_text(
        "apiVersion: tower.ansible.com/v1alpha1\nkind: AnsibleInventory\nmetadata: {name: lab}\nspec:\n  variables:\n"
        "    window: 22:30\n    mac: 52:54:00:12:34:56\n    confirm: y\n    budget: 1e3\n    proxy:\n    release: 2.0\n"
    )
    (manifest,) = read_manifests([tmp_path], "team").resources
    assert json.dumps(manifest.document["spec"]["variables"]) == (
        '{"budget": 1000, "confirm": true, "mac": "52:54:00:12:34:56", "release": 2, "window": "22:30"}'
    )


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ((), 4),
        (("spec", "hosts"), 6),
        (("spec", "hosts", 1), 8),
        (("spec", "hosts", 1, "enabled"), 9),
        (("spec", "hosts", 0, "name", "deeper"), 7),
        (("spec", "missing", "hosts"), 5),
    ],
)
def test_a_field_is_found_at_its_line_in_the_file(path, line):
    text = "a: 1\n---\n# Lab\nkind: Inventory\nspec:\n  hosts:\n    - name: a\n    - name: b\n      enabled: no\n"
    _, document = read_documents(text.replace("\n", "\r\n").encode())
    assert document.line_of(*path) == line


def test_a_field_of_json_is_found_at_its_line_too():
    _, document = read_documents(b'{"a": 1}\n{\n\t"spec": {\n\t\t"limit": "a\\/b"\n\t}\n}\n')
    assert document.line_of("spec", "limit") == 4


def refusal(text):
    with pytest.raises(PermanentError) as raised:
        list(read_documents(text.encode()))
    return raised.value.message


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a: 1\n---\nspec:\n\tlimit: hunter2\n", "Line 4 is indented with a tab"),
        ("spec:\n  name: '{{ a }}'\n\tlimit: hunter2\n", "Line 3 is indented with a tab"),
        ("spec:\n  name: a\n  limit:\u00a0hunter2\n  forks: 1\n", "Line 3 has a no-break space"),
        ("spec:\n  limit:\u00a0hunter2\n  forks: 1\n", "Line 2 has a no-break space"),
        ("spec:\n  name: a\n \u00a0limit: hunter2\n", "Line 3 has a no-break space"),
        ("spec:\n  name: a\u00a0b\n   limit: hunter2\n", "Line 3 is not valid YAML: mapping values"),
        ("spec:\n  name: 'hunter2\n  limit: b\n", "Line 2 is not valid YAML"),
        ("spec:\n  name: a\n  limit: \x1bhunter2\n", "Line 3 has a control character"),
        ("spec: {url: http://a/?hunter2}\n", "kubectl needs quotes"),
        ("a: 1\r---\rb: hunter2\r", "Line 1 has a carriage return"),
        ("a: 1\n--- hunter2\n", "Line 2 has text after `---`"),
        ("  a: 1\nb: hunter2\n", "kubectl would ignore the rest"),
        ("a: &a 1\n---\nb: *a\n", "Line 3 is not valid YAML: an alias needs an anchor"),
    ],
)
def test_a_fault_is_named_for_what_it_is_and_its_line_is_not_quoted(text, complaint):
    message = refusal(text)
    assert (complaint in message, "template" in message, "hunter2" in message) == (True, False, False), message


@pytest.mark.parametrize("text", ["a: 1\nb: {{ .Values.b }}\n", "a: 1\n{% if b %}\nb: 1\n", "a:\n  b: {{ c }}-d\n"])
def test_a_template_is_still_recognised(text):
    assert refusal(text).startswith("Line 2 is not valid YAML. If the file is a template")


def nested_aliases(leaf, width, levels):
    lines = (f"a{level + 1}: &a{level + 1} [{','.join([f'*a{level}'] * width)}]\n" for level in range(levels))
    return f"a0: &a0 {leaf}\n" + "".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        nested_aliases("{}", 10, 6),
        "---\n".join([nested_aliases("x", 10, 5)] * 70),
        nested_aliases("x" * 10_000, 2000, 1),
        "---\n".join([nested_aliases("x" * 500, 25, 2)] * 30),
        "a: &a {" + ",".join(f"k{n}: 1" for n in range(1500)) + "}\nb: [" + "{<<: *a}," * 1000 + "]\n",
    ],
    ids=["wide", "many documents", "long text", "many texts", "merges"],
)
def test_aliases_that_would_fill_the_memory_are_refused_before_they_do(text):
    tracemalloc.start()
    message = refusal(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("aliases copy too much" in message, peak < 20 * 2**20) == (True, True)


def test_a_thousand_hosts_may_share_their_variables():
    shared = ", ".join(f"variable_{number}: value-{number}" for number in range(30))
    hosts = "".join(f"- {{name: host-{number}, variables: *shared}}\n" for number in range(1000))
    (document,) = read_documents(f"shared: &shared {{{shared}}}\nhosts:\n{hosts}".encode())
    assert document.value["hosts"][999]["variables"]["variable_29"] == "value-29"
