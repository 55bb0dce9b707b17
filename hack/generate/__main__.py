"""Writes the generated files, or with --check names those that are stale."""

import argparse
import sys
from pathlib import Path

from plugins.plugin_utils.api.catalog import ALL_KINDS

from . import index, manifests, reference, roles, schemas, user_roles

ROOT = Path(__file__).resolve().parents[2]
GENERATED_FOLDERS = ("config/crd/bases", "docs/reference", schemas.FOLDER)


def generated_files() -> dict[Path, str]:
    samples = [Path(reference.sample_file(kind)) for kind in ALL_KINDS]
    documents = {
        "PROJECT": manifests.project(ALL_KINDS),
        "watches.yaml": [manifests.watch(kind) for kind in ALL_KINDS],
        "config/cluster/approver_role.yaml": user_roles.approver(),
        "config/cluster/editor_role.yaml": user_roles.editor(ALL_KINDS),
        "config/cluster/viewer_role.yaml": user_roles.viewer(ALL_KINDS),
        "config/crd/kustomization.yaml": manifests.kustomization(map(manifests.crd_file, ALL_KINDS)),
        "config/samples/kustomization.yaml": manifests.kustomization(
            sample.name for sample in samples if (ROOT / sample).exists()
        ),
        **{f"config/crd/{manifests.crd_file(kind)}": manifests.crd(kind) for kind in ALL_KINDS},
        **{name: document for kind in ALL_KINDS for name, document in roles.role_files(kind).items()},
    }
    return {
        **{ROOT / name: manifests.as_yaml(document) for name, document in documents.items()},
        **{ROOT / f"docs/reference/{kind.role}.md": reference.kind_page(kind, ROOT) for kind in ALL_KINDS},
        **{ROOT / f"roles/{kind.role}/README.md": roles.readme(kind) for kind in ALL_KINDS},
        **{ROOT / name: text for name, text in schemas.schema_files(ALL_KINDS).items()},
        ROOT / "docs/reference/index.md": reference.index_page(ALL_KINDS),
        ROOT / index.FILE: index.index_module(ALL_KINDS, ROOT),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    wanted = generated_files()
    stale = [path for path, text in wanted.items() if not path.exists() or path.read_text() != text]
    orphans = [path for folder in GENERATED_FOLDERS for path in (ROOT / folder).glob("*") if path not in wanted]
    if check and (stale or orphans):
        names = ", ".join(str(path.relative_to(ROOT)) for path in stale + orphans)
        sys.exit(f"Stale: {names}. Run `make generate`.")
    for path in orphans:
        path.unlink()
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(wanted[path])


if __name__ == "__main__":
    main()
