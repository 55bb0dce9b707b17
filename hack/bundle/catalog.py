"""Makes a file-based catalog with opm."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from plugins.plugin_utils.documents import Json
from tests.rig import framework
from tests.rig.shell import RigError, run

from .release import CHANNEL, PACKAGE, icon, version_order


def generate(sources: Sequence[str | Path], folder: Path) -> None:
    """Write catalog/ and catalog.Dockerfile. Each source is a bundle or an earlier catalog, as an image or a folder."""
    opm = framework.install("opm")
    entries = catalog_of([entry for source in sources for entry in _documents(run(opm, "render", source))])
    shutil.rmtree(folder / "catalog", ignore_errors=True)
    (folder / "catalog.Dockerfile").unlink(missing_ok=True)
    (folder / "catalog" / PACKAGE).mkdir(parents=True)
    (folder / "catalog" / PACKAGE / "catalog.json").write_text("\n".join(json.dumps(entry) for entry in entries))
    run(opm, "validate", "catalog", cwd=folder)
    base = f"quay.io/operator-framework/opm:{framework.version('opm')}"
    run(opm, "generate", "dockerfile", "catalog", f"--base-image={base}", f"--builder-image={base}", cwd=folder)


def catalog_of(rendered: Sequence[Json]) -> list[Json]:
    """Each version replaces the one before it, and may be reached from any earlier one in a single step."""
    bundles = {
        _version(entry): entry for entry in rendered if entry["schema"] == "olm.bundle" and entry["package"] == PACKAGE
    }
    if not bundles:
        raise RigError(f"BUNDLE_IMGS holds no bundle of the package {PACKAGE}. Name one from `make bundle-push`.")
    versions = sorted(bundles, key=version_order)
    graph: list[Json] = [{"name": bundles[versions[0]]["name"]}]
    for version in versions[1:]:
        graph.append({"name": bundles[version]["name"], "replaces": graph[-1]["name"], "skipRange": f"<{version}"})
    return [
        {"schema": "olm.package", "name": PACKAGE, "defaultChannel": CHANNEL, "icon": icon()},
        {"schema": "olm.channel", "package": PACKAGE, "name": CHANNEL, "entries": graph},
        *(bundles[version] for version in versions),
    ]


def _version(bundle: Json) -> str:
    return str(next(each["value"]["version"] for each in bundle["properties"] if each["type"] == "olm.package"))


def _documents(stream: str) -> Iterator[Json]:
    while stream := stream.lstrip():
        document, end = json.JSONDecoder().raw_decode(stream)
        yield document
        stream = stream[end:]
