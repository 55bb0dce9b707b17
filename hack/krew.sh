#!/usr/bin/env bash
# The command as a krew plugin, with its own Python, because krew installs nothing but an archive.
#   krew.sh archive        writes dist/kubectl-belfry-<os>-<arch>.tar.gz for this machine
#   krew.sh manifest URL   prints the manifest for every archive in dist/, as released by the GitHub repository at URL
set -euo pipefail
cd "$(dirname "$0")/.."

PYINSTALLER=pyinstaller==6.22.3

archive() {
  local platform said
  platform=$(uname -sm | tr '[:upper:] ' '[:lower:]-' | sed 's/x86_64/amd64/; s/aarch64/arm64/')
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  # pip builds where the source is, and would take along whatever an earlier build has left there.
  mkdir -p "$work/source/plugins" dist
  cp -R pyproject.toml README.md LICENSE cli runner "$work/source"
  cp -R plugins/plugin_utils "$work/source/plugins"
  "${PYTHON:-python3}" -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --no-compile --requirement requirements-runner.txt "$PYINSTALLER" "$work/source"
  "$work/venv/bin/pyinstaller" --log-level WARN --name kubectl-belfry --specpath "$work" --workpath "$work/build" \
    --distpath "$work" --collect-all belfry --collect-all cel_expr_python --collect-all tzdata \
    --recursive-copy-metadata belfry hack/krew_start.py
  cp LICENSE "$work/kubectl-belfry"
  # PyInstaller misses what is imported by name. A diff has loaded that by the time it asks for a login.
  said=$(env -i "$work/kubectl-belfry/kubectl-belfry" diff config/samples --from /dev/null 2>&1 || true)
  [[ $said == *"Set AWX_HOST"* ]] || { echo "$said" >&2 && exit 1; }
  "$work/kubectl-belfry/kubectl-belfry" --help >/dev/null
  # krew refuses an archive with links in it.
  cp -RL "$work/kubectl-belfry" "$work/flat"
  tar -czf "dist/kubectl-belfry-$platform.tar.gz" -C "$work/flat" kubectl-belfry _internal LICENSE
}

manifest() {
  local repository=$1 version file platform
  version=v$(sed -n 's/^version: //p' galaxy.yml)
  cat <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: belfry
spec:
  version: $version
  homepage: $repository
  shortDescription: Run and follow AWX jobs through the Belfry operator
  description: |
    Launches AWX jobs and prints their output, shows what is not Ready and why,
    approves workflows and retries rollouts, with no AWX login of your own.
  caveats: |
    The cluster needs the Belfry operator. For tab completion, see:
      kubectl belfry completion --help
  platforms:
END
  for file in dist/kubectl-belfry-*.tar.gz; do
    platform=$(basename "$file" .tar.gz | cut -d- -f3-)
    checksum=$(sha256sum "$file")
    cat <<END
    - selector:
        matchLabels: {os: ${platform%-*}, arch: ${platform#*-}}
      uri: $repository/releases/download/$version/$(basename "$file")
      sha256: "${checksum%% *}"
      bin: kubectl-belfry
END
  done
}

case "${1:-} $#" in
  "archive 1") archive ;;
  "manifest 2") manifest "${2%/}" ;;
  *) echo "Usage: $0 archive | manifest URL" >&2 && exit 2 ;;
esac
