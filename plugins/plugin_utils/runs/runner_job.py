"""The runner Job's name, and the values for its template."""

import re

from .. import settings
from ..api.names import GENERATION_ANNOTATION, RUN_LABEL
from ..documents import Json
from ..problems import PermanentError
from .inputs import CONNECTION_FOLDER, source_folder, sources_of
from .relaunch import inherited_specs
from .run import Run
from .runner_access import SHARED_NAME
from .runner_health import EXIT_UNSUCCESSFUL, RUNNER_CONTAINER
from .runner_image import Image, check_old_style, image_for, our_image
from .runner_options import default_options, options_for
from .runner_proxy import proxy_variables
from .templates import render

COMPONENT_LABEL, COMPONENT = "app.kubernetes.io/component", "belfry-runner"
MAX_JOB_NAME_LENGTH = 63
_KUEUE_LABELS = ("kueue.x-k8s.io/queue-name", "kueue.x-k8s.io/priority-class")
_PASSED_SETTINGS = ("BELFRY_VERIFY_SSL", "BELFRY_LAUNCH_SETTLE_SECONDS")


def job_names(run: Run) -> list[str]:
    """The run's own name where a Job may have it, then one that is surely free."""
    unique = re.sub(r"[^a-z0-9]+", "-", run.name)[: MAX_JOB_NAME_LENGTH - 9].rstrip("-") + f"-{run.uid[:8]}"
    return [run.name, unique] if len(run.name) <= MAX_JOB_NAME_LENGTH else [unique]


def pod_plan(run: Run) -> tuple[Json, Image, Json]:
    """The spec, image and runner options. A run that has launched must be followed, so only others are refused."""
    try:
        spec = run.read_spec()
        image, options = image_for(spec), options_for(spec.get("runner", {}))
        check_old_style(image, run.kind, run.spec)
    except PermanentError:
        if not run.intent:
            raise
        return {}, our_image(), default_options()
    # An old-style image launches whenever it starts, so it is never used once anything may have been launched.
    launched = run.job_id or (run.intent and "byOldRunner" not in run.intent)
    return spec, our_image() if launched and image.old_style else image, options


def job_manifest(run: Run, name: str) -> Json:
    spec, image, options = pod_plan(run)
    manifest: Json = render(
        "runner_job.yaml.j2",
        name=name,
        run=run,
        spec=spec,
        image=image._asdict(),
        options=options,
        own_labels={RUN_LABEL: run.uid, COMPONENT_LABEL: COMPONENT},
        own_annotations={GENERATION_ANNOTATION: str(run.generation)},
        kueue_labels={key: run.labels[key] for key in _KUEUE_LABELS if key in run.labels},
        variables=_old_variables(run, spec) if image.old_style else _our_variables(run),
        proxy_variables=proxy_variables(),
        sources=_sources(run, spec),
        connection_folder=str(CONNECTION_FOLDER),
        trusted_ca_folder=str(settings.TRUSTED_CA_FOLDER),
        shared_name=SHARED_NAME,
        container=RUNNER_CONTAINER,
        exit_unsuccessful=EXIT_UNSUCCESSFUL,
    )
    pod = manifest["spec"]["template"]["spec"]
    pod["volumes"] = _last_of_each(pod["volumes"], "name")
    for container in pod["containers"]:
        container["env"] = [_literal(variable) for variable in _last_of_each(container.get("env", []), "name")]
        container["volumeMounts"] = _last_of_each(container.get("volumeMounts", []), "mountPath")
    return manifest


def _sources(run: Run, spec: Json) -> list[Json]:
    """A relaunch reads its originals' Secrets only to mask their values, so it starts without one that has gone."""
    own = sources_of(spec)
    inherited = [each for other in inherited_specs(run.kube, run) for each in sources_of(other) if each[0] == "Secret"]
    return [
        {"folder": str(source_folder(kind, name)), "kind": kind, "name": name, "inherited": (kind, name) not in own}
        for kind, name in dict.fromkeys(own + inherited)
    ]


def _last_of_each(entries: list[Json], key: str) -> list[Json]:
    return list({str(entry.get(key)): entry for entry in entries}.values())


def _our_variables(run: Run) -> dict[str, str]:
    return {
        "BELFRY_RUN": f"{run.kind}/{run.namespace}/{run.name}/{run.uid}",
        "BELFRY_RUN_GENERATION": str(run.generation),
        **{name: settings.text(name) for name in _PASSED_SETTINGS},
    }


def _old_variables(run: Run, spec: Json) -> dict[str, str]:
    workflow = "TOWER_DEPRECATED_WORKFLOW" if run.kind == "AnsibleJob" else "TOWER_WORKFLOW"
    return {
        "TOWER_JOB_TEMPLATE_NAME": spec.get("job_template_name", ""),
        f"{workflow}_TEMPLATE_NAME": spec.get("workflow_template_name", ""),
        "TOWER_VERIFY_SSL": str(run.runner_record.get("env", {}).get("verifySSL", True)),
        f"{run.kind.upper()}_NAME": run.name,
        f"{run.kind.upper()}_NAMESPACE": run.namespace,
    }


def _literal(variable: Json) -> Json:
    """The kubelet would expand $(NAME); it reads $$ as one $."""
    value = variable.get("value")
    return {**variable, "value": value.replace("$", "$$")} if isinstance(value, str) else variable
