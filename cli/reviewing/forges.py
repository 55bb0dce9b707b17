"""GitHub and GitLab: which pull request a job is for, how to write to its log, and how to keep one comment on it."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from belfry import settings
from belfry.documents import Json
from belfry.problems import PermanentError

from ..linting.findings import Finding
from ..linting.output import as_github, as_text, github_error
from ..text import one_line

PAGE_SIZE = 100
TIMEOUT_SECONDS = 30


class Refused(PermanentError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__("CommentRefused", message)
        self.status = status


class Forge(ABC):
    is_from_fork: bool
    _api: str
    _token_variable: str
    _needed_right: str
    _comments: str

    @abstractmethod
    def show_findings(self, findings: list[Finding], resources: int) -> None: ...

    @abstractmethod
    def show_error(self, message: str) -> None: ...

    @abstractmethod
    def _show_review(self, text: str) -> None: ...

    @abstractmethod
    def _is_own(self) -> Callable[[Json], bool]:
        """Tells the token's own comments, because anyone can copy the marker into theirs."""

    @abstractmethod
    def _edit(self, comment: Json, body: str) -> None: ...

    def publish(self, topic: list[str], text: str) -> None:
        """Each `topic` has a comment of its own, so that several jobs can review one pull request."""
        self._show_review(text)
        # A fork's job has no token that may write.
        if self.is_from_fork:
            return
        marker = f"<!-- belfry review {hashlib.sha256(json.dumps(topic).encode()).hexdigest()[:12]} -->"
        body, is_own = f"{marker}\n{text}", self._is_own()
        comment = next((each for each in self._listed() if each["body"].startswith(marker) and is_own(each)), None)
        if comment is None:
            self._request("POST", self._comments, body)
        elif comment["body"].strip() != body.strip():
            self._edit(comment, body)

    def _listed(self) -> Iterator[Json]:
        for page in count(1):
            comments = self._request("GET", f"{self._comments}?per_page={PAGE_SIZE}&page={page}")
            yield from comments
            if len(comments) < PAGE_SIZE:
                return

    def _request(self, method: str, path: str, body: str | None = None) -> Any:
        data = None if body is None else json.dumps({"body": body}).encode()
        request = Request(f"{self._api}/{path}", data, {"Content-Type": "application/json"}, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {_needed(self._token_variable)}")
        try:
            with urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
                return json.load(reply)
        except HTTPError as error:
            cure = f" {self._token_variable} needs {self._needed_right}." if error.code in (401, 403, 404) else ""
            message = f"The comment was not written, because {method} {request.full_url} gave {error.code}.{cure}"
            raise Refused(error.code, message) from None
        except (OSError, ValueError) as error:
            # The text of an error about a header would quote the token.
            cause = error if isinstance(error, OSError) else "the token or the reply is malformed"
            raise PermanentError("CommentFailed", f"The comment was not written to {self._api}: {cause}.") from None


class GitHub(Forge):
    _token_variable = "GITHUB_TOKEN"
    _needed_right = "the permission `pull-requests: write`"

    def __init__(self) -> None:
        # In a job for `pull_request_target`, the checkout is not the pull request's.
        if settings.text("GITHUB_EVENT_NAME") != "pull_request":
            raise PermanentError("NoPullRequest", "Run this in a workflow with `on: pull_request`.")
        pull_request = json.loads(Path(_needed("GITHUB_EVENT_PATH")).read_bytes())["pull_request"]
        self.is_from_fork = (pull_request["head"]["repo"] or {}).get("id") != pull_request["base"]["repo"]["id"]
        self._api = _needed("GITHUB_API_URL")
        self._issues = f"repos/{_needed('GITHUB_REPOSITORY')}/issues"
        self._comments = f"{self._issues}/{pull_request['number']}/comments"

    def show_findings(self, findings: list[Finding], resources: int) -> None:
        print(as_github(findings, resources))

    def show_error(self, message: str) -> None:
        print(github_error(message, title="Belfry"))

    def _show_review(self, text: str) -> None:
        """Not in the log, where the runner would look for commands in it."""
        with Path(_needed("GITHUB_STEP_SUMMARY")).open("a", encoding="utf-8") as summary:
            summary.write(text)

    def _is_own(self) -> Callable[[Json], bool]:
        try:
            own = self._request("GET", "user")["id"]
        except Refused as refusal:
            if refusal.status != 403:
                raise
            # A workflow's own token is an app's, which may not ask who it is.
            return lambda comment: (comment["user"] or {}).get("type") == "Bot"
        return lambda comment: (comment["user"] or {}).get("id") == own

    def _edit(self, comment: Json, body: str) -> None:
        self._request("PATCH", f"{self._issues}/comments/{comment['id']}", body)


class GitLab(Forge):
    _token_variable = "GITLAB_TOKEN"
    _needed_right = "the scope `api` and the role Reporter"

    def __init__(self) -> None:
        if not (number := settings.text("CI_MERGE_REQUEST_IID")):
            raise PermanentError("NoPullRequest", "Run this in a merge request's pipeline.")
        project = _needed("CI_MERGE_REQUEST_PROJECT_ID")
        # A maintainer can run a fork's pipeline in the project itself, which has the variables.
        self.is_from_fork = _needed("CI_PROJECT_ID") != project
        self._api = _needed("CI_API_V4_URL")
        self._comments = f"projects/{project}/merge_requests/{number}/notes"

    def show_findings(self, findings: list[Finding], resources: int) -> None:
        print(as_text(findings, resources))

    def show_error(self, message: str) -> None:
        print(one_line(message))

    def _show_review(self, text: str) -> None:
        print(text)

    def _is_own(self) -> Callable[[Json], bool]:
        own = self._request("GET", "user")["id"]
        return lambda note: note["author"]["id"] == own

    def _edit(self, comment: Json, body: str) -> None:
        self._request("PUT", f"{self._comments}/{comment['id']}", body)


def forge_of_this_job() -> Forge:
    if settings.text("GITHUB_ACTIONS"):
        return GitHub()
    if settings.text("GITLAB_CI"):
        return GitLab()
    raise PermanentError("NoPullRequest", "This is for GitHub Actions and GitLab CI. Elsewhere, use `lint` and `diff`.")


def _needed(variable: str) -> str:
    if not (value := settings.text(variable)):
        raise PermanentError("InvalidOptions", f"{variable} is not set. Set it for this job.")
    return value
