import pytest
from belfry.inventory.collect import Rules
from belfry.inventory.machines import Addressing
from belfry.inventory.push import cluster_hosts
from belfry.problems import PermanentError

INTERFACES = [{"name": "default", "ipAddress": "192.0.2.1"}, {"name": "lan", "ipAddress": "192.0.2.2"}]


def boot(api, name="db", annotations=None, labels=None, **status):
    machine = api.add("VirtualMachine", name, labels=labels or {})
    status = {"phase": "Running", "nodeName": "node-1", "interfaces": INTERFACES} | status
    marks = {"labels": {"kubevirt.io/domain": name}, "annotations": annotations or {}}
    api.add("VirtualMachineInstance", name, machine, status=status, **marks)


def expose(api, service_type, target=22, status=None):
    ports = [{"port": 2222, "nodePort": 30022, "targetPort": target}]
    spec = {"type": service_type, "selector": {"kubevirt.io/domain": "db"}, "ports": ports}
    api.add("Service", f"port-{target}", spec=spec, status=status)


def address(find, **addressing):
    variables = find(kind="VirtualMachine", rules=Rules(addressing=Addressing(**addressing)))["db"].variables
    return variables.get("ansible_host"), variables.get("ansible_port")


@pytest.mark.parametrize(
    ("addressing", "expected"),
    [
        ({}, ("node-1", 30022)),
        ({"append_base_domain": True, "base_domain": "example.com"}, ("node-1.example.com", 30022)),
        ({"use_service": False}, ("192.0.2.1", None)),
        ({"network_name": "lan"}, ("192.0.2.2", None)),
        ({"network_name": "absent"}, (None, None)),
        ({"network_name": "lan", "kube_secondary_dns": True}, ("lan.db.shop.vm", None)),
    ],
)
def test_address_is_secondary_dns_then_a_service_then_the_interface(api, find, addressing, expected):
    boot(api)
    expose(api, "NodePort")
    assert address(find, **addressing) == expected


@pytest.mark.parametrize(("service_type", "target"), [("LoadBalancer", 22), ("ClusterIP", 22), ("NodePort", 80)])
def test_service_that_is_no_way_in_is_passed_over(api, find, service_type, target):
    boot(api)
    expose(api, service_type, target)
    assert address(find) == ("192.0.2.1", None)


@pytest.mark.parametrize("status", [{"phase": "Succeeded"}, {"interfaces": [{"ipAddress": "-oProxyCommand=id"}]}])
def test_stale_or_made_up_address_is_not_used(api, find, status):
    boot(api, **status)
    assert address(find) == (None, None)


@pytest.mark.parametrize(
    ("reported", "expected"),
    [
        (["fe80::7d:37ff:fe77:397f"], None),
        (["169.254.7.9", "fe80::1%6"], None),
        (["169.254.7.9", "fe80::1%6", "2001:db8::9"], "2001:db8::9"),
    ],
)
def test_link_local_address_is_passed_over(api, find, reported, expected):
    boot(api, interfaces=[{"name": "lan", "ipAddress": reported[0], "ipAddresses": reported}])
    assert address(find) == (expected, None)
    assert ("k8s_running_vms" in find(kind="VirtualMachine")["db"].groups) is bool(expected)
    assert cluster_hosts(api.kube, "shop", [{"kind": "VirtualMachine"}])["db"].variables.get("ansible_host") == expected


def test_windows_is_reached_by_winrm_over_tls_where_there_is_a_choice(api, find):
    boot(api, guestOSInfo={"id": "mswindows"})
    expose(api, "NodePort", 5985)
    expose(api, "LoadBalancer", 5986, {"loadBalancer": {"ingress": [{"ip": "192.0.2.9"}]}})
    assert address(find) == ("192.0.2.9", 2222)
    assert find(kind="vm")["db"].variables["ansible_connection"] == "winrm"


def test_guest_agent_outranks_a_windows_annotation(api, find):
    boot(api, annotations={"vm.kubevirt.io/os": "windows10"}, guestOSInfo={"id": "fedora"})
    assert "ansible_connection" not in find(kind="VirtualMachine")["db"].variables


def test_stopped_machine_is_listed_without_an_address(api, find):
    api.add("VirtualMachine", "db", spec={"preference": {"name": "windows.11"}})
    assert find(kind="VirtualMachine")["db"].groups == ["k8s_stopped_vms", "k8s_vms", "k8s_windows_vms"]
    assert address(find) == (None, None)


def test_selector_judges_machines_and_lone_instances_by_their_own_labels(api, find):
    boot(api, "db", labels={"env": "prod"})
    boot(api, "test")
    api.add("VirtualMachineInstance", "lone", labels={"env": "prod"})
    api.add("VirtualMachineInstance", "lone-test")
    hosts = find(kind="VirtualMachine", label_selector="env=prod")
    assert sorted(hosts) == ["db", "lone"]
    assert hosts["db"].variables["ansible_host"] == "192.0.2.1"


@pytest.mark.parametrize("forbidden", [set(), {"virtualmachines", "virtualmachineinstances"}])
def test_cluster_without_kubevirt_is_no_error(api, find, warnings, forbidden):
    api.absent, api.forbidden = {"kubevirt.io/v1"}, forbidden
    assert (find(kind="VirtualMachine"), warnings) == ({}, [])


def test_cluster_with_kubevirt_names_the_missing_permission(api, find):
    api.forbidden.add("virtualmachines")
    with pytest.raises(PermanentError, match=r'apiGroups \["kubevirt.io"\], resources \["virtualmachines"\]'):
        find(kind="VirtualMachine")


def expose_several(api, *ports):
    spec = {"type": "NodePort", "selector": {"kubevirt.io/domain": "db"}, "ports": list(ports)}
    api.add("Service", "several", spec=spec)


def test_service_with_more_ports_is_used_by_the_one_for_ssh(api, find):
    boot(api)
    expose_several(
        api,
        {"targetPort": 80, "nodePort": 30080},
        {"targetPort": 22, "nodePort": 30001, "protocol": "UDP"},
        {"targetPort": 22, "nodePort": 30002, "protocol": "TCP"},
    )
    assert address(find) == ("node-1", 30002)


def test_a_pushed_machine_has_the_address_that_the_plugin_gives_it(api):
    boot(api)
    expose_several(api, {"targetPort": 80, "nodePort": 30080}, {"targetPort": 22, "nodePort": 30002})
    variables = cluster_hosts(api.kube, "shop", [{"kind": "VirtualMachine"}])["db"].variables
    assert (variables["ansible_host"], variables["ansible_port"]) == ("node-1", 30002)


def test_service_for_ssh_alone_goes_before_one_with_more_ports(api, find):
    boot(api)
    expose_several(api, {"targetPort": 80, "nodePort": 30080}, {"targetPort": 22, "nodePort": 30002})
    expose(api, "NodePort")
    assert address(find) == ("node-1", 30022)
