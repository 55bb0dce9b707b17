"""Reading a runner pod's log, also over several connections."""

from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import urlencode

import urllib3
from belfry.api.names import RUN_LABEL
from belfry.documents import Json
from belfry.kube.client import KubeError, path_to
from belfry.problems import TransientError
from belfry.runs.run import Run
from belfry.runs.runner_health import RUNNER_CONTAINER

# After this much silence the caller looks at the run again. It also ends a connection that has died unnoticed.
SILENCE_SECONDS = 5.0


def newest_pod(run: Run) -> Json | None:
    """Of those whose runner has started. Each runner prints its job's output from the beginning."""
    pods = run.kube.list(path_to("v1", "Pod", run.namespace), labels=f"{RUN_LABEL}={run.uid}")
    return max(filter(_has_started, pods), key=lambda pod: pod["metadata"]["creationTimestamp"], default=None)


def _has_started(pod: Json) -> bool:
    containers = pod.get("status", {}).get("containerStatuses") or []
    return any(each["name"] == RUNNER_CONTAINER and "waiting" not in each["state"] for each in containers)


class PodLog:
    def __init__(self, run: Run, pod: Json) -> None:
        self.uid: str = pod["metadata"]["uid"]
        self._kube = run.kube
        self._path = path_to("v1", "Pod", run.namespace, pod["metadata"]["name"]) + "/log"
        # The time of the last line that was given, and how many lines had that time.
        self._last: datetime | None = None
        self._count = 0

    def new_lines(self, *, follow: bool, silence: float = SILENCE_SECONDS) -> Iterator[str]:
        """Each line once, over all calls. The API server starts only at a whole second, so some are passed over."""
        known, skip = self._last, self._count
        query = {"container": RUNNER_CONTAINER, "timestamps": "true", "follow": str(follow).lower()}
        if known:
            query["sinceTime"] = known.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        for raw in self._read(query, silence, follow=follow):
            stamp, _, line = raw.decode(errors="replace").partition(" ")
            try:
                moment = datetime.fromisoformat(stamp)
            except ValueError:
                # The kubelet answers 200 and a sentence if the container has been removed.
                raise KubeError(404, raw.decode(errors="replace").strip()) from None
            if known and moment < known:
                continue
            if moment == known and skip:
                skip -= 1
                continue
            if not line.endswith("\n"):
                return
            known = None
            self._last, self._count = moment, self._count + 1 if moment == self._last else 1
            yield line

    def _read(self, query: dict[str, str], silence: float, *, follow: bool) -> Iterator[bytes]:
        authorization = self._kube.authorization()
        try:
            reply = self._kube.pool.urlopen(
                "GET",
                f"{self._kube.server}{self._path}?{urlencode(query)}",
                headers={"Authorization": authorization} if authorization else {},
                timeout=urllib3.Timeout(connect=5, read=silence if follow else 30),
                retries=False,
                redirect=False,
                preload_content=False,
            )
            with reply:
                if reply.status != 200:
                    raise KubeError(reply.status, f"Kubernetes answered {reply.status} for the runner's log.")
                yield from reply
        except urllib3.exceptions.HTTPError as error:
            if not follow:
                raise TransientError("ClusterUnavailable", f"The runner's log broke off: {error}") from None
