"""Some of what a new server has, and the rulebooks that every simulated repository starts with."""

from ..protocol import Json

PLATFORM = "Red Hat Ansible Automation Platform"


def _type(name: str, required: str, injected: str = "", **fields: object) -> Json:
    """A field is `...` if it is secret, `bool` for a switch, None for plain text, and otherwise its default."""

    def field(name: str, sort: object) -> Json:
        described: Json = {"id": name, "type": "boolean" if sort in (bool, True) else "string"}
        return described | ({"secret": True} if sort is ... else {} if sort in (None, bool) else {"default": sort})

    inputs: Json = {"fields": [field(*each) for each in fields.items()]}
    injectors = {"extra_vars": dict.fromkeys(injected.split(), "")} if injected else {}
    return {
        "name": name,
        "inputs": inputs | ({"required": required.split()} if required else {}),
        "injectors": injectors,
    }


CREDENTIAL_TYPES = (
    _type("Source Control", "", username=None, password=..., ssh_key_data=..., ssh_key_unlock=...),
    _type("Container Registry", "host", host="quay.io", username=None, password=..., verify_ssl=True),
    _type("Vault", "vault_password", vault_password=..., vault_id=None),
    _type(
        PLATFORM,
        "host",
        "aap_hostname aap_password aap_request_timeout aap_token aap_username aap_verify_ssl",
        host=None,
        username=None,
        password=...,
        oauth_token=...,
        verify_ssl=bool,
        request_timeout="10",
    ),
    _type(
        "Token Event Stream",
        "auth_type token http_header_key",
        auth_type="token",
        token=...,
        http_header_key="Authorization",
    ),
)

# By table: its model in the role API, and how the names of its roles begin.
MODELS = {
    "activations": ("activation", "Activation"),
    "projects": ("project", "EDA Project"),
    "decision-environments": ("decisionenvironment", "Decision Environment"),
    "eda-credentials": ("edacredential", "EDA Credential"),
    "event-streams": ("eventstream", "Event Stream"),
}
# Whoever may see a record may see its parts.
_PARTS = {"activation": ("auditrule", "rulebookprocess"), "project": ("rulebook",)}
ROLE_DEFINITIONS = [
    {
        "name": f"{title} {role}",
        "content_type": f"eda.{model}",
        "permissions": [f"eda.{verb}_{model}" for verb in verbs]
        + [f"eda.view_{part}" for part in _PARTS.get(model, ())],
    }
    for model, title in MODELS.values()
    for role, verbs in (("Admin", ("change", "delete", "view")), ("Use", ("view",)))
]

RULEBOOKS = {
    "listen.yml": """\
- name: Print every event
  hosts: all
  sources:
    - name: webhook
      eda.builtin.generic: {payload: [], shutdown_after: 86400}
  rules:
    - name: Print it
      condition: event.payload.say == "hello"
      action:
        print_event:
""",
    "launch.yml": """\
- name: Launch a job
  hosts: all
  sources:
    - eda.builtin.generic: {payload: [], shutdown_after: 86400}
  rules:
    - name: Launch it
      condition: event.payload.say == "hello"
      action:
        run_job_template: {name: Demo Job Template, organization: Default}
""",
    "end.yml": """\
- name: End at once
  hosts: all
  sources:
    - eda.builtin.range: {limit: 1}
  rules:
    - name: Do nothing
      condition: event.payload.say == "hello"
      action:
        print_event:
""",
}
