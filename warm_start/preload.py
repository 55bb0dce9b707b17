"""What the server does once, so that no reconcile has to. It runs no playbook, which would leave its state behind."""

import argparse
import atexit
import importlib
import json
import os
import pkgutil
import shutil
import ssl
import sys
import traceback
import warnings
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

import ansible_runner
import pexpect
from ansible_runner.utils import get_callback_dir

from .events import send_event

# The warm start leans on how these work inside. Before adding a version, run tests/unit/warm_start against it.
VERSIONS = {"ansible-core": "2.18", "ansible-runner": "2.4", "pexpect": "4"}
# By the type of their loader. ansible-runner's own callback is left out, because importing it ties it to one run.
PLUGINS = {
    "action": ("normal", "assert", "debug", "fail", "gather_facts", "include_vars", "set_fact", "template"),
    "cache": ("jsonfile", "memory"),
    "callback": ("default", "junit", "minimal", "oneline", "tree"),
    "inventory": ("auto", "host_list", "ini", "script", "toml", "yaml"),
    "lookup": ("env", "file", "items", "template", "vars"),
    "strategy": ("linear",),
}
# Imported only once a playbook runs.
LATE_IMPORTS = (
    "ansible.playbook.handler_task_include",
    "encodings.idna",
    "encodings.utf_8_sig",
    "multiprocessing.popen_fork",
)
# Every playbook loads all of these.
PLUGIN_TYPES = ("become", "connection", "shell", "vars")


def preload(modules: list[str]) -> Callable[[], None]:
    """Returns what a fork must call before it runs ansible-runner."""
    if others := [name for name, series in VERSIONS.items() if not version(name).startswith(f"{series}.")]:
        print(f"Playbooks start cold, because the warm start is not made for this {others[0]}: {VERSIONS}", flush=True)
        return lambda: None
    _set_variables_like_ansible_runner()
    from ansible import constants
    from ansible.utils.path import cleanup_tmp_file

    from .playbook import WarmSpawn, configuration_for

    # Each reconcile makes a temporary folder of its own.
    atexit.unregister(cleanup_tmp_file)
    shutil.rmtree(constants.DEFAULT_LOCAL_TMP)
    _load_ansible()
    _fill_caches()
    for name in (*LATE_IMPORTS, *modules):
        _load(name)
    # OpenSSL sets itself up on first use.
    ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # A relative path in a setting would have to lead into each reconcile's own folder.
    settings = {name: getattr(constants, name) for name in constants.config.get_configuration_definitions()}
    if relative := [name for name, value in settings.items() if str(Path.cwd()) in repr(value)]:
        print(f"Playbooks start cold, because these settings hold relative paths: {', '.join(relative)}")
    else:
        WarmSpawn.imported_with = configuration_for(dict(os.environ), ".")
    sys.stdout.flush()

    def start_playbooks_warm() -> None:
        pexpect.spawn = WarmSpawn
        # It would search the disk for a translation of each of its headings.
        vars(argparse)["_"] = str
        ansible_runner.plugins["http"] = SimpleNamespace(status_handler=send_event, event_handler=send_event)
        # json.dump writes each event's file in hundreds of pieces, and without Python's fast encoder.
        ansible_runner.runner.json = SimpleNamespace(**vars(json) | {"dump": _dump_at_once})

    return start_playbooks_warm


def _dump_at_once(value: object, file: IO[str], **options: Any) -> None:
    file.write(json.dumps(value, **options))


def _set_variables_like_ansible_runner() -> None:
    callbacks = filter(None, (os.environ.get("ANSIBLE_CALLBACK_PLUGINS"), get_callback_dir()))
    os.environ.setdefault("ANSIBLE_HOST_KEY_CHECKING", "False")
    os.environ.update(
        ANSIBLE_CACHE_PLUGIN="jsonfile",
        ANSIBLE_CALLBACK_PLUGINS=":".join(callbacks),
        ANSIBLE_RETRY_FILES_ENABLED="False",
        ANSIBLE_STDOUT_CALLBACK="awx_display",
    )


def _load_ansible() -> None:
    from ansible.plugins import loader

    loader.init_plugin_loader()
    warnings.filterwarnings("ignore", "AnsibleCollectionFinder has already been configured")
    for kind in PLUGIN_TYPES:
        list(getattr(loader, f"{kind}_loader").all(class_only=True))
    for kind, names in PLUGINS.items():
        for name in names:
            for spelling in (name, f"ansible.builtin.{name}"):
                getattr(loader, f"{kind}_loader").get(spelling, class_only=True)


def _fill_caches() -> None:
    """Each call leaves only lists of plugins and compiled regular expressions behind."""
    from ansible.cli.playbook import PlaybookCLI
    from ansible.plugins import loader
    from ansible.template import Templar
    from ansible.utils.color import parsecolor
    from ansible.vars.clean import clean_facts

    clean_facts({})
    parsecolor("blue")
    loader.module_loader.find_plugin("ping")
    loader.fragment_loader.get("default_callback")
    loader.inventory_loader.get("ini")._compile_patterns()
    command = PlaybookCLI(["ansible-playbook"])
    command.init_parser()
    command.parser.parse_args(["-i", "a", "-i", "b", "-e", "@c", "-vv", "d"])
    Templar(loader=None).template("{{ [1] | default([]) | length is ansible.builtin.truthy }} {{ 1 is defined }}")


def _load(name: str) -> None:
    """A name that ends in `.*` stands for a package and all below it. `module:function` also calls the function.

    More colons separate its arguments.
    """
    from ansible import constants
    from ansible.plugins import loader

    try:
        path, *call = name.removesuffix(".*").split(":")
        module = importlib.import_module(path)
        if call:
            getattr(module, call[0])(*call[1:])
        match module.__name__.split("."):
            case ["ansible_collections", space, collection, "plugins", kind, plugin] if (
                kind in constants.CONFIGURABLE_PLUGINS
            ):
                # This also reads its options from its documentation.
                getattr(loader, f"{kind}_loader").get(f"{space}.{collection}.{plugin}", class_only=True)
    except Exception:
        print(f"{name} was not preloaded:\n{traceback.format_exc()}")
        return
    if name.endswith(".*"):
        for found in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if found.name != "__main__":
                _load(f"{module.__name__}.{found.name}.*")
