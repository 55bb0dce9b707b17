from ansible.plugins.loader import init_plugin_loader

from tests.rig.galaxy import staged_collection


def pytest_configure():
    """`belfry import` would install Ansible's loader later, which fails on a collection that is imported already."""
    init_plugin_loader([str(staged_collection("awx.awx").parents[2])])
