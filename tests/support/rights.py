"""What the API server lets a service account do."""

from .kube import Kube, KubectlError


def account_may(home: Kube, account: str, verb: str, resource: str, namespace: str, *options: str) -> bool:
    user = f"--as=system:serviceaccount:{home.namespace}:{account}"
    try:
        Kube(namespace).run("auth", "can-i", verb, resource, user, *options)
    except KubectlError as error:
        # A plain "no" says nothing on standard error.
        if str(error):
            raise
        return False
    return True


def operator_may(home: Kube, verb: str, resource: str, namespace: str) -> bool:
    return account_may(home, "resource-operator-controller-manager", verb, resource, namespace)
