import shutil

from tests.support.make import make
from tests.support.registry import private_registry
from tests.support.runs import Runs
from tests.support.waiting import eventually


def test_pushed_images_are_pulled_by_digest_with_the_pull_secret(cluster, docker, awx, tmp_path):
    home = cluster.new_namespace("registry")
    with private_registry(cluster.rig, tmp_path / "registry") as registry:
        (docker / "config.json").write_text(registry.docker_config)
        (docker / "certs").mkdir()
        shutil.copy(registry.ca_file, docker / "certs")
        image = f"{registry.host}/team/belfry-resource-operator:1"
        for target in ("docker-build", "docker-push", "deploy"):
            make(target, IMG=image, NAMESPACE=home.namespace)
        eventually(lambda: "401 Unauthorized" in home.run("get", "events"), "a pull without a login to fail")

        login = ("--type=kubernetes.io/dockerconfigjson", f"--from-file=.dockerconfigjson={docker / 'config.json'}")
        home.run("create", "secret", "generic", "registry", *login)
        repositories = ("team/belfry-resource-operator", "team/belfry-resource-runner")
        operator, runner = (f"{registry.host}/{each}@{registry.digest_of(each, '1')}" for each in repositories)
        make("deploy", IMG=operator, RUNNER_IMG=runner, NAMESPACE=home.namespace, PULL_SECRET="registry")
        home.apply_secret("awx-access", awx.secret_data() | {"ca.crt": awx.ca_file.read_text()})
        runs = Runs(home, awx)
        runs.start("hello", "Demo Job Template")

        (pod,) = runs.pods_of(runs.ended("hello", timeout=300))
        assert pod["status"]["containerStatuses"][0]["imageID"] == runner
    make("undeploy", NAMESPACE=home.namespace)
