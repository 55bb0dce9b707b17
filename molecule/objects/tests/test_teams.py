"""docs/teams.md from top to bottom, with the page's own commands and manifests. Only the names get a suffix."""

import base64
import os
import re
import shutil
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support.awx import Awx
from tests.support.forge_mock import forge_mock
from tests.support.kube import Kube, KubectlError, condition
from tests.support.operators import NAME, operator_for
from tests.support.review_jobs import PullRequest
from tests.support.rights import account_may
from tests.support.runs import Runs
from tests.support.tokens import token_of
from tests.support.waiting import eventually

PATIENCE = 400


class Page:
    def __init__(self, awx, folder):
        self.awx, self.folder, self.suffix = awx, folder, f"-teams-{uuid.uuid4().hex[:6]}"
        self.home, self.shop, self.blog = (Kube(name + self.suffix) for name in ("awx", "shop", "blog"))
        text = re.sub(r"(?i)\b(shop|blog)\b", rf"\1{self.suffix}", (REPOSITORY / "docs/teams.md").read_text())
        text = re.sub(r"(namespace: |-n )awx\b", rf"\1{self.home.namespace}", text)
        self.blocks = re.findall(r"(?s)```\w+\n(.*?)```", re.sub(r"export AWX_HOST=.*", "", text))

    def block(self, words):
        (block,) = (each for each in self.blocks if words in each)
        return block

    def shell(self, script, **variables):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path} | variables
        ended = subprocess.run(
            ["bash", "-ec", script], cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert ended.returncode == 0, ended.stdout + ended.stderr

    def login(self, team):
        secret = team.find("secret", "awx-access")
        return secret and Awx(self.awx.host, base64.b64decode(secret["data"]["token"]).decode(), self.awx.ca_file)

    def until(self, probe, what):
        return eventually(probe, what, PATIENCE, lambda: self.home.explain("ansibleaccess", self.shop.namespace))


def works(login):
    return login.request("GET", f"{login.prefix}me/").ok


def set_up_by_hand(awx, team):
    """An organization with a project, an inventory and a template, whose record it returns."""
    demo, home = awx.named("projects/", "Demo Project"), awx.post("organizations/", {"name": team.capitalize()})
    own = {"name": team, "organization": home["id"]}
    project = awx.post("projects/", own | {"scm_type": demo["scm_type"], "scm_url": demo["scm_url"]})
    inventory = awx.post("inventories/", own)
    awx.post("hosts/", {"name": "localhost", "inventory": inventory["id"], "variables": "ansible_connection: local"})
    eventually(lambda: awx.get(project["url"])["status"] == "successful", "the project's sync", PATIENCE)
    fields = {"project": project["id"], "inventory": inventory["id"], "playbook": "hello.yml"}
    return awx.post("job_templates/", {"name": f"Deploy {team}", **fields})


@pytest.fixture
def page(kube, awx, tmp_path):
    page = Page(awx, tmp_path)
    with operator_for(kube, page.home, [page.shop, page.blog]):
        yield page


def export_and_give_logins(page):
    for words in ("belfry export --organization", "rm -f", "create secret"):
        page.shell(page.block(words))
    (page.folder / "access.yaml").write_text(page.block("kind: AnsibleAccess"))
    page.shell(page.block("apply -f access.yaml"))


def check_that_blog_can_neither_launch_nor_change(page, template):
    run = yaml.safe_load(page.block("kind: AnsibleJob"))
    page.shop.create(run)
    page.blog.create(run | {"metadata": {"name": "deploy"}})
    Runs(page.blog, page.awx).ended("deploy", "TemplateNotFound", PATIENCE)
    (file,) = (page.folder / "teams" / page.shop.namespace).glob("jobtemplate-*")
    theirs = yaml.safe_load(file.read_text())
    page.blog.create(theirs | {"metadata": {"name": "theirs"}, "spec": theirs["spec"] | {"limit": "changed"}})
    page.blog.create_resource("AnsibleAccess", "more", {"connection_secret": "awx-access", "namespaces": ["default"]})

    page.shop.wait_for_condition("jobtemplate", theirs["metadata"]["name"], "Ready", timeout=PATIENCE)
    job = Runs(page.shop, page.awx).ended("deploy", timeout=PATIENCE)["status"]["id"]
    assert page.awx.get(f"jobs/{job}/")["summary_fields"]["created_by"]["username"].startswith("belfry-shop")
    page.blog.wait_until("jobtemplate", "theirs", lambda each: condition(each, "Ready")["reason"].endswith("NotFound"))
    page.blog.wait_for_condition("ansibleaccess", "more", "Stalled", "WrongNamespace")
    # Nor does its token get further without the operator.
    blog = page.login(page.blog)
    assert blog.request("POST", f"{template['url']}launch/", {}).status_code == 403
    assert blog.request("PATCH", template["url"], {"limit": "changed"}).status_code == 403
    assert page.awx.get(template["url"])["limit"] == ""
    assert [each["id"] for each in page.awx.items(f"{template['url']}jobs/")] == [job]


def review_and_merge_a_change(page, template):
    auditor = {"username": f"auditor{page.suffix}", "password": uuid.uuid4().hex, "is_system_auditor": True}
    page.awx.post("users/", auditor)
    shutil.copytree(page.folder / "teams", page.folder / "new/teams")
    (file,) = (page.folder / "new/teams" / page.shop.namespace).glob("jobtemplate-*")
    paths = yaml.safe_load(page.block("pull_request"))["jobs"]["review"]["steps"][-1]["with"]["paths"]
    token = token_of(page.awx, auditor["username"], auditor["password"], "read")
    with forge_mock(is_github=True) as github:
        pull_request = PullRequest(page.folder / "new", page.folder, github)
        file.write_text(file.read_text() + "  description: Reviewed\n")
        job = pull_request.run_job([paths], page.awx.host, token)
    (comment,) = (each["body"] for each in github.comments)
    assert job.returncode == 0, comment
    assert all(words in comment for words in (template["name"], "Reviewed", "1 to change")), comment
    assert page.awx.get(template["url"])["description"] == ""
    page.shell("kubectl apply -R -f new/teams")
    page.until(lambda: page.awx.get(template["url"])["description"] == "Reviewed", "Shop's change to reach AWX")


def check_repairs_and_revocation(page, template):
    shop, blog = page.login(page.shop), page.login(page.blog)
    user = blog.get("me/")["results"][0]["id"]
    page.awx.post(f"roles/{template['summary_fields']['object_roles']['execute_role']['id']}/users/", {"id": user})
    page.awx.delete(f"tokens/{page.awx.items('tokens/', user=user)[0]['id']}/")
    page.shop.delete("secret", "awx-access")
    page.until(lambda: page.login(page.shop) and works(page.login(page.blog)), "both teams to have new tokens")
    assert works(shop)
    blog = page.login(page.blog)
    page.until(lambda: blog.request("GET", template["url"]).status_code == 403, "the role to be revoked")

    page.shop.run("label", "namespace", page.shop.namespace, "team-")
    page.home.delete("ansibleaccess", page.blog.namespace)
    assert not works(blog)
    assert not page.login(page.blog)
    page.until(lambda: not (works(shop) or page.login(page.shop)), "Shop to lose its login")


def test_two_teams_go_from_an_existing_awx_to_reviewed_changes_and_cannot_touch_each_others_templates(page):
    template = set_up_by_hand(page.awx, page.shop.namespace)
    set_up_by_hand(page.awx, page.blog.namespace)
    export_and_give_logins(page)
    passed_on = [page.login(team).token for team in (page.shop, page.blog)]
    check_that_blog_can_neither_launch_nor_change(page, template)
    review_and_merge_a_change(page, template)
    check_repairs_and_revocation(page, template)
    log = page.home.operator_logs()
    assert not [token for token in (page.awx.token, *passed_on) if token in log]


def test_the_operator_may_read_a_namespace_by_name_but_list_neither_namespaces_nor_secrets(kube):
    assert account_may(kube, NAME, "get", "namespaces/kube-system", kube.namespace, "--all-namespaces")
    assert not account_may(kube, NAME, "list", "namespaces", kube.namespace, "--all-namespaces")
    assert not account_may(kube, NAME, "list", "secrets", kube.namespace)


@pytest.mark.parametrize(
    "choice", [{}, {"namespace_selector": {}}, {"namespace_selector": {"a": "b"}, "namespaces": []}]
)
def test_an_access_that_does_not_choose_clearly_is_refused_at_apply(kube, name, choice):
    with pytest.raises(KubectlError, match="namespace_selector"):
        kube.create_resource("AnsibleAccess", name, {"connection_secret": "awx-access", **choice})
