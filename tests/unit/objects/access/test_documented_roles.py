"""The roles that docs/teams.md gives a team are enough for what the team's export names."""

import re

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support.tokens import token_of

BLOCKS = re.findall(r"(?s)```yaml\n(.*?)```", (REPOSITORY / "docs/teams.md").read_text())
ACCESSES = yaml.safe_load_all(next(block for block in BLOCKS if "kind: AnsibleAccess" in block))
ROLES = {each["metadata"]["name"]: [grant["role"] for grant in each["spec"]["roles"]] for each in ACCESSES}


@pytest.fixture
def declare_as_team(cluster, awx, org, name):
    """Declares a project with a notification, through a login that has these roles."""
    home, demo = awx.named("organizations/", org), awx.named("projects/", "Demo Project")
    webhook = {"url": "https://hooks.example.com/", "headers": {}, "http_method": "POST"}
    hook = {"notification_type": "webhook", "notification_configuration": webhook}
    awx.post("notification_templates/", {"name": name, "organization": home["id"], **hook})

    def declare(roles):
        user = awx.post("users/", {"username": name, "password": f"{name}-Pw1!"})
        for role in roles:
            awx.post(f"roles/{home['summary_fields']['object_roles'][f'{role}_role']['id']}/users/", {"id": user["id"]})
        cluster.secret("awx-access", token=token_of(awx, name, f"{name}-Pw1!"))
        spec = {"organization": org, "scm_type": demo["scm_type"], "scm_url": demo["scm_url"]}
        return cluster.declare("AnsibleProject", name, notification_templates_error=[name], **spec)

    return declare


@pytest.mark.parametrize("team", ROLES)
def test_a_team_can_attach_its_organizations_notification_template(declare_as_team, names_at, name, team):
    project = declare_as_team(ROLES[team])
    assert names_at(f"{project.url}notification_templates_error/") == [name]


def test_without_the_role_the_message_names_it_and_advises_no_second_template(declare_as_team):
    project = declare_as_team(set(ROLES["shop"]) - {"notification_admin"})
    assert project.reason == "NotificationTemplateNotFound"
    assert "notification_admin" in project.message
    assert "Create it" not in project.message


def test_an_auditor_sees_a_notification_template_but_may_not_attach_it(declare_as_team):
    assert declare_as_team(["project_admin", "auditor"]).reason == "Forbidden"
