"""Which objects a restart leaves to the sweep, and that nothing is lost by it."""

import pytest
from belfry.api.names import FINALIZER, NUDGE_ANNOTATION, PERIOD_ANNOTATION
from belfry.kube.relay.lists import is_unchanged


@pytest.mark.parametrize("spec", [{}, {"deletion_policy": "Delete"}, {"suspend": True}, {"project": "Not there"}])
def test_an_object_is_left_to_the_sweep_only_where_its_reconcile_would_change_nothing(cluster, template, writes, spec):
    declared = template(**spec)
    before, written = (declared.status, declared.document["metadata"]["finalizers"]), len(writes)
    assert is_unchanged(declared.document)

    cluster.restart()

    assert (declared.status, declared.document["metadata"]["finalizers"]) == before
    assert len(writes) == written


@pytest.mark.parametrize(
    ("policy", "changes"),
    [
        pytest.param("Orphan", {"spec": {"description": "edited"}}, id="edited"),
        pytest.param("Delete", {"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}}, id="deleted"),
        pytest.param("Orphan", {"metadata": {"annotations": {NUDGE_ANNOTATION: "now"}}}, id="nudged"),
        pytest.param("Orphan", {"metadata": {"annotations": {PERIOD_ANNOTATION: "1h"}}}, id="on a timer"),
        pytest.param("Orphan", {"metadata": {"finalizers": [FINALIZER]}}, id="reconcile cut short"),
        pytest.param("Delete", {"metadata": {"finalizers": []}}, id="finalizer taken off"),
        pytest.param("Delete", {"status": {"creating": {"name": "a"}}}, id="creation cut short"),
        pytest.param("Orphan", {"status": {"retry": {"failures": 1}}}, id="write failed"),
        pytest.param("Orphan", {"status": {"observedGeneration": None}}, id="from the old operator"),
        pytest.param("Orphan", {"status": None}, id="restored without status"),
        pytest.param("Orphan", {"kind": "AnsibleTrigger"}, id="no object"),
    ],
)
def test_a_restart_reconciles_whatever_has_work_waiting(cluster, template, policy, changes):
    declared = template(deletion_policy=policy)
    assert is_unchanged(declared.document)
    cluster.kube.patch(declared.path, changes)
    assert not is_unchanged(declared.document)


def test_a_restart_after_any_write_reconciles_the_object(cluster, template, write_by_write):
    declared = template(deletion_policy="Delete")
    declared.edit(reconcile=False, description="edited", credentials=["Demo Credential"], labels=["new"])
    left_to_the_sweep = [is_unchanged(declared.document) for _ in write_by_write()]
    assert len(left_to_the_sweep) > 2
    assert not any(left_to_the_sweep)
    assert is_unchanged(declared.document)
