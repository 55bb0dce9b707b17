"""Rendering the manifests in roles/ansiblejob/templates.

They are ordinary Ansible templates. Jinja renders them here without Ansible, which would also evaluate any `{{ }}` in
the values, and those hold users' text.
"""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[3] / "roles/ansiblejob/templates"


def render(name: str, /, **variables: object) -> Any:
    import jinja2
    import yaml

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        # Each reconcile is a new process, and compiling takes several times as long as rendering.
        bytecode_cache=jinja2.FileSystemBytecodeCache(),
    )
    environment.filters["to_json"] = _to_json
    return yaml.load(environment.get_template(name).render(variables), yaml.CSafeLoader)


def _to_json(value: object) -> str:
    """One line that YAML reads as `value`. PyYAML writes it, because it cannot read JSON's emoji or its long keys."""
    import yaml

    plain = json.loads(json.dumps(value))
    return yaml.dump(
        plain, Dumper=yaml.CSafeDumper, default_style='"', default_flow_style=True, sort_keys=False, width=-1
    ).strip()
