"""AWX's built-in credential types, and the rules for custom ones."""

import re

from .protocol import Json, forbidden, invalid, unexpected
from .registry import Change, before_delete, checks
from .store import Record, Store

# Name, kind, namespace, then inputs, with a lookup's metadata after a bar. In the order of their ids.
# Marks: ! required, * secret, ? boolean, @ may be asked at launch, ^ a private key, =a/b its choices.
_VAULT_LOGIN = """url! token* cacert role_id secret_id* client_cert_public client_cert_private* client_cert_role
    namespace kubernetes_role username password* default_auth_path"""
_BUILT_IN = (
    (
        "Machine",
        "ssh",
        "ssh",
        """username password*@ ssh_key_data*^ ssh_public_key_data* ssh_key_unlock*@ become_method become_username
        become_password*@""",
    ),
    ("Source Control", "scm", "scm", "username password* ssh_key_data*^ ssh_key_unlock*"),
    ("Vault", "vault", "vault", "vault_password!*@ vault_id"),
    ("Network", "net", "net", "username! password* ssh_key_data*^ ssh_key_unlock* authorize? authorize_password*"),
    ("Amazon Web Services", "cloud", "aws", "username! password!* security_token*"),
    (
        "OpenStack",
        "cloud",
        "openstack",
        "username! password!* host! project! project_domain_name domain region verify_ssl?",
    ),
    ("VMware vCenter", "cloud", "vmware", "host! username! password!*"),
    ("Red Hat Satellite 6", "cloud", "satellite6", "host! username! password!*"),
    ("Google Compute Engine", "cloud", "gce", "username! project ssh_key_data!*^"),
    (
        "Microsoft Azure Resource Manager",
        "cloud",
        "azure_rm",
        "subscription! username password* client secret* tenant cloud_environment",
    ),
    ("GitHub Personal Access Token", "token", "github_token", "token!*"),
    ("GitLab Personal Access Token", "token", "gitlab_token", "token!*"),
    ("Bitbucket Data Center HTTP Access Token", "token", "bitbucket_dc_token", "token!*"),
    ("Insights", "insights", "insights", "username! password!*"),
    ("Red Hat Virtualization", "cloud", "rhv", "host! username! password!* ca_file"),
    ("Red Hat Ansible Automation Platform", "cloud", "controller", "host! username password* oauth_token* verify_ssl?"),
    (
        "OpenShift or Kubernetes API Bearer Token",
        "kubernetes",
        "kubernetes_bearer_token",
        "host! bearer_token!* verify_ssl? ssl_ca_cert*",
    ),
    ("Container Registry", "registry", "registry", "host! username password* verify_ssl?"),
    ("Ansible Galaxy/Automation Hub API Token", "galaxy", "galaxy_api_token", "url! auth_url token*"),
    ("GPG Public Key", "cryptography", "gpg_public_key", "gpg_public_key!*"),
    ("Terraform backend configuration", "cloud", "terraform", "configuration!* gce_credentials*"),
    (
        "CyberArk Conjur Secrets Manager Lookup",
        "external",
        "conjur",
        "url! api_key!* account! username! cacert | secret_path secret_version",
    ),
    (
        "HashiCorp Vault Secret Lookup",
        "external",
        "hashivault_kv",
        f"{_VAULT_LOGIN} api_version!=v1/v2 | secret_backend secret_path! auth_path secret_key! secret_version",
    ),
    (
        "HashiCorp Vault Signed SSH",
        "external",
        "hashivault_ssh",
        f"{_VAULT_LOGIN} | public_key! secret_path! auth_path role! valid_principals",
    ),
    (
        "Microsoft Azure Key Vault",
        "external",
        "azure_kv",
        "url! client! secret!* tenant! cloud_name | secret_field! secret_version",
    ),
    (
        "CyberArk Central Credential Provider Lookup",
        "external",
        "aim",
        """url! webservice_id app_id!* client_key* client_cert* verify? | object_query!
        object_query_format=Exact/Regexp object_property reason""",
    ),
    (
        "Centrify Vault Credential Provider Lookup",
        "external",
        "centrify_vault_kv",
        "url! client_id! client_password!* oauth_application_id oauth_scope | account-name! system-name!",
    ),
    (
        "Thycotic DevOps Secrets Vault",
        "external",
        "thycotic_dsv",
        "tenant! tld=ca/com/com.au/eu client_id! client_secret!* | path! secret_field! secret_decoding!",
    ),
    (
        "Thycotic Secret Server",
        "external",
        "thycotic_tss",
        "server_url! username! domain password!* | secret_id! secret_field!",
    ),
    (
        "AWS Secrets Manager lookup",
        "external",
        "aws_secretsmanager_credential",
        "aws_access_key! aws_secret_key!* | region_name! secret_name!",
    ),
)
_MARKS: dict[str, Json] = {
    "*": {"secret": True},
    "?": {"type": "boolean"},
    "@": {"ask_at_runtime": True},
    "^": {"format": "ssh_private_key", "multiline": True},
}


def install(store: Store) -> None:
    for name, kind, namespace, description in _BUILT_IN:
        inputs: Json = {}
        for section, words in zip(("fields", "metadata"), description.split("|"), strict=False):
            inputs[section] = [_input(word) for word in words.split()]
        if mandatory := re.findall(r"([\w-]+)!", description):
            inputs["required"] = mandatory
        store.add("credential_types", name=name, kind=kind, namespace=namespace, managed=True, inputs=inputs)


def _input(word: str) -> Json:
    marked, _, choices = word.partition("=")
    name = marked.rstrip("!*?@^")
    field: Json = {"id": name, "label": name.replace("_", " ").title(), "type": "string"}
    for mark in marked.removeprefix(name):
        field |= _MARKS.get(mark, {})
    return field | ({"choices": choices.split("/")} if choices else {})


@checks("credential_types")
def _check_type(change: Change) -> None:
    if change["managed"]:
        raise forbidden("Modifications not allowed for managed credential types")
    names = _check_inputs(change["inputs"])
    if change.record and change.touches("inputs") and change.record.is_referred_to("credential_type"):
        raise forbidden("Modifications to inputs are not allowed for credential types that are in use")
    for section, templates in change["injectors"].items():
        if section not in ("env", "file", "extra_vars"):
            raise invalid("injectors", f"Schema validation error in relative path [] ({unexpected(section)})")
        for key, template in templates.items() if isinstance(templates, dict) else ():
            for used in re.findall(r"\{\{\s*(\w+)", str(template)):
                if used not in (*names, "tower", "awx"):
                    raise invalid("injectors", f"{key} uses an undefined field ('{used}' is undefined)")


def _check_inputs(inputs: Json) -> list[str]:
    for key in inputs.keys() - {"fields", "required"}:
        raise invalid("inputs", unexpected(key))
    names = []
    for field in inputs.get("fields", []):
        for key in ("id", "label"):
            if not isinstance(field, dict) or key not in field:
                raise invalid("inputs", f"'{key}' is a required property")
        if field["id"] in names:
            raise invalid("inputs", f"field IDs must be unique ({field['id']})")
        if field.setdefault("type", "string") not in ("string", "boolean"):
            raise invalid("inputs", f"'{field['type']}' is not one of ['string', 'boolean']")
        names.append(field["id"])
    return names


@before_delete("credential_types")
def _keep_needed_types(credential_type: Record) -> None:
    if credential_type["managed"]:
        raise forbidden("Deletion not allowed for managed credential types")
    if credential_type.is_referred_to("credential_type"):
        raise forbidden("Credential types that are in use cannot be deleted")
