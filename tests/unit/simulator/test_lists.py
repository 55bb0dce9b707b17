import pytest

TEMPLATES = "job_templates/?"


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("name__icontains=SL", ["Demo Sleep"]),
        ("name__in=Demo Fail,Demo Stats,Other", ["Demo Fail", "Demo Stats"]),
        ("id__gt=9&order_by=-id", ["Demo No Prompts", "Demo Stats"]),
        ("or__id=8&or__name=Demo Stats", ["Demo Fail", "Demo Stats"]),
        ("not__playbook__startswith=s&not__allow_simultaneous=false", ["Demo Fail", "Demo Job Template"]),
        ("project__organization__name=Default&order_by=playbook,-name&page_size=2", ["Demo Fail", "Demo No Prompts"]),
        ("project__organization__name=Other", []),
        ("inventory__isnull=true", []),
        ("search=prompts", ["Demo No Prompts"]),
    ],
)
def test_filters_and_ordering(awx, query, names):
    assert awx.names(TEMPLATES + query) == names


def test_a_time_filter_sees_a_job_finish_although_modified_stays(awx):
    launched = awx.launch(7)["created"]
    awx.wait()

    assert awx.get(f"unified_jobs/?finished__gt={launched}")["count"] == 1
    assert awx.get(f"unified_jobs/?modified__gt={launched}")["count"] == 0
    assert awx.get(f"unified_jobs/?created__gte={launched}")["count"] == 1


def test_a_smart_inventory_lists_the_hosts_its_filter_matches(awx):
    for name in ("web1", "web2", "db"):
        awx.post("hosts/", name=name, inventory=1)
    host_filter = "name__startswith=web and not name=web2 or name=db"

    smart = awx.post("inventories/", name="smart", organization=1, kind="smart", host_filter=host_filter)

    assert awx.names(smart["related"]["hosts"]) == ["db", "web1"]
