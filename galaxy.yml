---
namespace: belfry
name: core
version: 0.1.0
description: Run and configure AWX from Kubernetes, and use a custom resource's pods and VMs as an inventory.
readme: README.md
# The release workflow puts the real address here.
repository: https://example.com/belfry
authors:
  - The Belfry maintainers
license:
  - Apache-2.0
tags:
  - cloud
  - infrastructure
  - kubernetes
  - awx
dependencies:
  # Only the roles use it. The inventory plugin does not.
  awx.awx: ">=24.6.1"
  # The version that `operator-sdk init` pins.
  kubernetes.core: ">=3.2.0"
build_ignore:
  # What tools leave behind
  - .*
  - "*/.*"
  - "*.egg-info"
  - "*.log"
  - "*.tar.gz"
  - "*.tgz"
  - "*.whl"
  - build
  - context
  - dist
  - importer_result.json
  - site
  - venv
  # The operator's images and manifests
  - "*Dockerfile*"
  - action.yml
  - ansible.cfg
  - bin
  - bundle
  - charts
  - cli
  - config
  - execution-environment.yml
  - integrations
  - inventory
  - PROJECT
  - requirements-*.txt
  - requirements.yml
  - runner
  - schemas
  - watches.yaml
  # Development
  - CODE_OF_CONDUCT.md
  - docs/requirements.txt
  - examples
  - hack
  - Makefile
  - mkdocs.yml
  - molecule
  - pyproject.toml
  - SECURITY.md
  - tests
