"""The scripts of the GitHub action and the GitLab job, on a real Git repository and with their services' variables."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from tests.rig.paths import REPOSITORY

from .forge_mock import TOKEN

ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())
GITLAB_JOB = yaml.safe_load((REPOSITORY / "integrations/gitlab-ci.yml").read_text())[".belfry-review"]


class PullRequest:
    """What `folder` holds at first is the base branch. The installed command stands in for a job's own installation."""

    def __init__(self, folder, scratch, forge):
        self.folder, self.scratch, self.forge = folder, scratch, forge
        self.summary, self.is_from_fork = scratch / "summary.md", False
        (scratch / "belfry").symlink_to(sys.prefix)
        self._git("init", "--quiet")
        self._base = self._commit()

    def run_job(self, paths, awx_host="", awx_token=""):
        """Pushes what the folder now holds."""
        head = self._commit()
        if self.forge.is_github:
            script, variables = self._action(
                head, {"paths": "\n".join(paths), "awx-host": awx_host, "awx-token": awx_token}
            )
        else:
            script, variables = "\n".join(GITLAB_JOB["script"]), self._gitlab_variables(paths)
            variables |= {"AWX_HOST": awx_host, "AWX_TOKEN": awx_token}
        kept = {
            name: value for name, value in os.environ.items() if name.startswith(("PYTHON", "AWX_CA", "AWX_VERIFY"))
        }
        variables |= kept | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        command = ["bash", "-eo", "pipefail", "-c", script]
        return subprocess.run(command, cwd=self.folder, env=variables, capture_output=True, text=True)

    def _action(self, head, given):
        merge = self._git("commit-tree", "-p", self._base, "-p", head, "-m", "Merge", f"{head}^{{tree}}")
        self._git("reset", "--quiet", merge)
        sides = {"base": {"repo": {"id": 3}}, "head": {"repo": {"id": 3 + self.is_from_fork}}}
        (self.scratch / "event.json").write_text(json.dumps({"pull_request": {"number": 7, **sides}}))
        self.summary.write_text("")
        inputs = {name: each.get("default", "") for name, each in ACTION["inputs"].items()}
        inputs |= {"github-token": TOKEN} | given
        step = ACTION["runs"]["steps"][-1]
        variables = {
            name: inputs[re.fullmatch(r"\$\{\{ inputs\.(.+) }}", text)[1]] for name, text in step["env"].items()
        }
        return step["run"], variables | {
            "GITHUB_ACTIONS": "true",
            "GITHUB_API_URL": self.forge.url,
            "GITHUB_EVENT_NAME": "pull_request",
            "GITHUB_EVENT_PATH": str(self.scratch / "event.json"),
            "GITHUB_REPOSITORY": "shop/awx",
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "RUNNER_TEMP": str(self.scratch),
        }

    def _gitlab_variables(self, paths):
        return GITLAB_JOB["variables"] | {
            "BELFRY_PATHS": " ".join(paths),
            "CI_API_V4_URL": self.forge.url,
            "CI_MERGE_REQUEST_DIFF_BASE_SHA": self._base,
            "CI_MERGE_REQUEST_IID": "7",
            "CI_MERGE_REQUEST_PROJECT_ID": "3",
            "CI_PROJECT_ID": str(3 + self.is_from_fork),
            "GITLAB_CI": "true",
            "GITLAB_TOKEN": TOKEN,
        }

    def _commit(self):
        self._git("add", "--all")
        self._git("commit", "--quiet", "--allow-empty", "--message=Edit")
        return self._git("rev-parse", "HEAD")

    def _git(self, *arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        return subprocess.check_output(["git", *author, *arguments], cwd=self.folder, text=True).strip()
