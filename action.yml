---
name: Belfry review
description: Lints Belfry's manifests, and keeps a comment on the pull request that says what merging would do in AWX.
inputs:
  paths:
    description: The files and folders with the manifests, one on each line.
    required: true
  namespace:
    description: For manifests that name none.
    default: default
  awx-host:
    description: AWX's address. Without it, the manifests are only linted.
  awx-token:
    description: A system auditor's token with the scope `read`.
  github-token:
    description: Writes the comment.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6.0.0
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install the command
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # With -I, Python imports nothing from the pull request's files.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/belfry"
        "$RUNNER_TEMP/belfry/bin/pip" install --quiet \
          --constraint "$GITHUB_ACTION_PATH/requirements-runner.txt" "$GITHUB_ACTION_PATH"
    - name: Lint, compare and comment
      shell: bash
      # Inputs reach the script as variables, so that the shell never reads them as code.
      env:
        BELFRY_PATHS: ${{ inputs.paths }}
        BELFRY_NAMESPACE: ${{ inputs.namespace }}
        AWX_HOST: ${{ inputs.awx-host }}
        AWX_TOKEN: ${{ inputs.awx-token }}
        GITHUB_TOKEN: ${{ inputs.github-token }}
      # The checkout is the result of the merge, whose first parent is the base branch.
      run: |
        if ! git rev-parse --quiet --verify 'HEAD^2' >/dev/null; then
          echo '::error::The merge has no parents here. Give actions/checkout "fetch-depth: 2", and no "ref".'
          exit 1
        fi
        paths=()
        while read -r path; do [ -z "$path" ] || paths+=("$path"); done <<<"$BELFRY_PATHS"
        "$RUNNER_TEMP/belfry/bin/belfry" review --base='HEAD^1' --namespace="$BELFRY_NAMESPACE" -- "${paths[@]}"
