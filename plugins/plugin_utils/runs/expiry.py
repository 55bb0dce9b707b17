"""Which finished runs must stay, because whatever manages them would create them again, and they would launch again."""

from .run import Run

_MANAGED_BY_KEYS = (
    "argocd.argoproj.io/",
    # Argo CD's tracking label before 3.0.
    "app.kubernetes.io/instance",
    "app.kubernetes.io/managed-by",
    "kustomize.toolkit.fluxcd.io/",
    "helm.toolkit.fluxcd.io/",
    "meta.helm.sh/",
    "apps.open-cluster-management.io/",
)
_FIELD_MANAGERS = ("argocd", "kustomize-controller", "helm")


def is_managed(run: Run) -> bool:
    managers = (entry.get("manager", "") for entry in run.metadata.get("managedFields", []))
    return (
        bool(run.metadata.get("ownerReferences"))
        or any(key.startswith(_MANAGED_BY_KEYS) for key in [*run.labels, *run.annotations])
        or any(manager.startswith(_FIELD_MANAGERS) for manager in managers)
    )
