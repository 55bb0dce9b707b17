"""A view of the cluster that asks each question once, for a pass over many resources that need the same things."""

from ..documents import Json
from .client import Expired, Kube, KubeError


class Snapshot(Kube):
    def __init__(self, kube: Kube) -> None:
        super().__init__(kube.server, kube.pool, kube.authorization)
        self._answers: dict[tuple[str, str], Json | KubeError] = {}

    def _send(self, method: str, path: str, body: Json | None, headers: dict[str, str]) -> Json:
        if method != "GET":
            return super()._send(method, path, body, headers)
        question = (path, headers["Accept"])
        answer = self._answers.get(question)
        if answer is None:
            try:
                answer = super()._send(method, path, body, headers)
            except Expired:
                self._forget_pages(path)
                raise
            except KubeError as refusal:
                answer = refusal
            self._answers[question] = answer
        if isinstance(answer, KubeError):
            raise answer
        return answer

    def _forget_pages(self, path: str) -> None:
        """The list starts again, and its first page would lead to the same expired one."""
        start = path.partition("?")[0] + "?"
        # Over a copy, because the sweep's threads share the answers.
        for question in self._answers.copy():
            if question[0].startswith(start):
                self._answers.pop(question, None)
