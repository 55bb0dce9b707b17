import pytest
import requests

from tests.rig.deployment import POD_SELECTOR
from tests.rig.rig import Rig
from tests.support.rights import account_may, operator_may
from tests.support.waiting import eventually


def bind(kube, account, kind, role):
    kube.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": account}})
    kube.create(
        {
            "apiVersion": "rbac.authorization.k8s.io/v1",
            "kind": kind,
            "metadata": {"name": account},
            "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "ServiceAccount", "name": account, "namespace": kube.namespace}],
        }
    )


def test_by_default_the_operator_has_rights_in_its_own_namespace_only(kube):
    assert operator_may(kube, "get", "secrets", kube.namespace)
    assert not operator_may(kube, "get", "secrets", "kube-system")


@pytest.mark.parametrize(("role", "may_write"), [("view", False), ("edit", True), ("admin", True)])
def test_the_usual_roles_cover_our_kinds_but_not_their_status(kube, name, role, may_write):
    bind(kube, name, "RoleBinding", role)

    def may(verb, *options):
        return account_may(kube, name, verb, "ansiblejobs.tower.ansible.com", kube.namespace, *options)

    eventually(lambda: may("list"), f"{role} to include our kinds")
    assert may("create") == may_write
    assert not may("patch", "--subresource=status")


@pytest.mark.skipif(Rig.from_environment().existing_cluster, reason="needs a route to pods")
@pytest.mark.filterwarnings("ignore:Unverified HTTPS request")
def test_the_secured_metrics_answer_a_reader_and_refuse_others(kube, name):
    bind(kube, name, "ClusterRoleBinding", "resource-operator-metrics-reader")
    address = kube.items("pods", POD_SELECTOR)[0]["status"]["podIP"]

    def scrape(account=""):
        headers = {"Authorization": f"Bearer {kube.run('create', 'token', account).strip()}"} if account else {}
        with requests.Session() as session:
            session.trust_env = False
            # The runtime signs its own certificate at each start.
            return session.get(f"https://{address}:8443/metrics", headers=headers, verify=False, timeout=60)

    assert "controller_runtime_reconcile_total" in scrape(name).text
    assert scrape("default").status_code == 403
    assert scrape().status_code == 401
