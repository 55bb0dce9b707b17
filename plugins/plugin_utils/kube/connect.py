"""Makes an API client from a kubeconfig's cluster and user."""

from ..documents import Json
from .client import Kube
from .login import log_in


def connect(cluster: Json, user: Json) -> Kube:
    return Kube(cluster["server"], *log_in(cluster, user))
