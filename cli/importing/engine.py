"""ansible-core, which opens vaults and evaluates Jinja. Only files that need it make the command import it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from ansible import constants
from ansible.errors import AnsibleError
from ansible.parsing.dataloader import DataLoader
from ansible.parsing.vault import VaultLib, get_file_vault_secret
from ansible.plugins.loader import init_plugin_loader
from ansible.template import Templar
from ansible.utils.collection_loader import AnsibleCollectionConfig
from ansible.utils.unsafe_proxy import wrap_var
from belfry.problems import PermanentError

from .findings import Place, Refusal

# Ansible's messages quote the values of variables, so only these parts of them are passed on.
_UNDEFINED = re.compile(r"'[\w.-]+' is undefined|has no (?:attribute|element) '?[\w.-]+'?")
_CAUSE = re.compile(
    r"""(?:Could not load|No (?:filter|test) named) ["'][\w.]+["']|lookup plugin \([\w.]+\) not found"""
)
_SYNTAX = re.compile(r"template error while templating string: (.{1,120}?)\.* String: ")


class Engine:
    def __init__(self, variables: Mapping[str, Any], password_files: Sequence[Path], *, allows_lookups: bool) -> None:
        loader = DataLoader()
        secrets = []
        for file in filter(None, [*password_files, constants.DEFAULT_VAULT_PASSWORD_FILE]):
            try:
                secret = get_file_vault_secret(filename=str(file), loader=loader)
                secret.load()
            except AnsibleError as error:
                raise PermanentError("InvalidOptions", f"Cannot take a password from {file}: {error.message}") from None
            secrets.append(("default", secret))
        self.has_password = bool(secrets)
        self._vault = VaultLib(secrets)
        loader.set_vault_secrets(secrets)
        if not AnsibleCollectionConfig.collection_finder:
            init_plugin_loader()
        self._templar = Templar(loader, variables)
        self._wanted_lookup = False
        if not allows_lookups:
            # Templar's `disable_lookups` does not reach a variable that another refers to.
            self._templar.environment.globals.update(dict.fromkeys(("lookup", "query", "q"), self._refuse_lookup))

    def decrypt(self, content: bytes, place: Place) -> bytes:
        if not self.has_password:
            raise Refusal(place, "This is encrypted. Give its password with --vault-password-file.")
        try:
            return bytes(self._vault.decrypt(content))
        except AnsibleError:
            raise Refusal(place, "The vault password does not open this. Check --vault-password-file.") from None

    def evaluate(self, text: str, place: Place) -> Any:
        self._wanted_lookup = False
        try:
            return self._templar.template(text)
        except Exception as error:  # A filter may raise anything.
            raise Refusal(place, self._explain(str(error))) from None

    @staticmethod
    def unsafe(text: str) -> Any:
        return wrap_var(text)

    def _refuse_lookup(self, *_: object, **__: object) -> NoReturn:
        self._wanted_lookup = True
        raise AnsibleError("Lookups are not allowed.")

    def _explain(self, message: str) -> str:
        if self._wanted_lookup:
            return "This uses a lookup, which can read files and run programs. If you trust it, add --allow-lookups."
        if found := _UNDEFINED.findall(message):
            subject = "A variable " if found[-1].startswith("has") else "The variable "
            return f"{subject}{found[-1]}. Add the file that sets it, or set it with -e."
        if found := _CAUSE.findall(message):
            return f"Ansible lacks a plugin: {found[-1]}. Check its name, and install its collection."
        if found := _SYNTAX.findall(message):
            return f"This is not valid Jinja: {found[-1]}. If the braces are meant for AWX, tag the value !unsafe."
        if "recursive loop" in message:
            return "A variable here is defined by itself. Set it with -e."
        return "Ansible cannot evaluate this, because a filter or a lookup fails. Try it with ansible.builtin.debug."
