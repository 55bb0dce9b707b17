"""`belfry import` on variable files that declare 5,000 objects, with Jinja in each."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .bench import Figures

# Each team has a credential, a project, an inventory, a workflow, a schedule, and five templates.
TEAMS = 500
OBJECTS = TEAMS * 10
_TEAM = """\
controller_credentials:
  - name: Key #
    organization: "{{ organization }}"
    credential_type: Machine
    inputs: {username: deploy, password: "{{ password }}-#"}
controller_projects:
  - {name: Project #, organization: "{{ organization }}", scm_type: git, scm_url: "{{ git }}/team-#.git"}
controller_inventories:
  - {name: Hosts #, organization: "{{ organization }}", variables: {team: #, zone: "{{ zone | default('a') }}"}}
controller_hosts:
  - {name: web-#, inventory: Hosts #}
controller_workflows:
  - name: Release #
    organization: "{{ organization }}"
    simplified_workflow_nodes:
      - {identifier: build, unified_job_template: Step #-0, success_nodes: [deploy]}
      - {identifier: deploy, unified_job_template: Step #-1}
controller_schedules:
  - {name: Nightly #, unified_job_template: Release #, rrule: "DTSTART:20400101T020000Z RRULE:FREQ=DAILY;INTERVAL=1"}
controller_templates:
"""
_TEMPLATE = """\
  - name: Step #-STEP
    description: Step STEP of team #, in {{ organization }}
    organization: "{{ organization }}"
    project: Project #
    playbook: step-STEP.yml
    inventory: Hosts #
    credentials: [Key #]
    ask_limit_on_launch: true
    extra_vars: {step: STEP, retries: 3}
"""


def measure(floor: float) -> Figures:
    with tempfile.TemporaryDirectory() as temporary:
        source, output = Path(temporary, "configs"), Path(temporary, "awx")
        source.mkdir()
        (source / "all.yml").write_text("organization: Shop\npassword: hunter2\ngit: https://git.example.com\n")
        team = _TEAM + "".join(_TEMPLATE.replace("STEP", str(step)) for step in range(5))
        for number in range(TEAMS):
            text = team.replace("#", str(number))
            (source / f"team-{number}.yml").write_text(text)
        command = [sys.executable, "-m", "belfry.cli", "import", source, "-o", output, "--secrets-to", f"{output}.yaml"]
        began = time.monotonic()
        process = subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - began
        assert status == 0
        assert len(list(output.iterdir())) == OBJECTS
    cpu = usage.ru_utime + usage.ru_stime
    return {
        "import_seconds_5000": seconds,
        "import_cpu_seconds_5000": cpu,
        "import_cpu_floors_5000": cpu / floor,
        "import_peak_mb_5000": usage.ru_maxrss / 1024,
    }
