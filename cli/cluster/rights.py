"""Asking Kubernetes who the user is, and what an account may do."""

from belfry.api.names import GROUP
from belfry.kube.client import Kube, path_to

_AUTHORIZATION = "authorization.k8s.io/v1"


def own_name(kube: Kube) -> str:
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    answer = kube.request("POST", path_to(review["apiVersion"], review["kind"], None), review)
    return str(answer["status"]["userInfo"]["username"])


def may(kube: Kube, namespace: str, verb: str, resource: str, group: str = GROUP, *, account: str = "") -> bool:
    """For this user, or for the service account `namespace:name`, which only a namespace's admins may ask about."""
    plural, _, subresource = resource.partition("/")
    asked = {"namespace": namespace, "verb": verb, "group": group, "resource": plural, "subresource": subresource}
    kind = "LocalSubjectAccessReview" if account else "SelfSubjectAccessReview"
    spec = {"resourceAttributes": asked} | ({"user": f"system:serviceaccount:{account}"} if account else {})
    review = {"apiVersion": _AUTHORIZATION, "kind": kind, "spec": spec}
    answer = kube.request("POST", path_to(_AUTHORIZATION, kind, namespace if account else None), review)
    return bool(answer["status"]["allowed"])
