---
site_name: Belfry Resource Operator
site_description: A Kubernetes operator for AWX
site_dir: build/site
theme:
  name: readthedocs
  # It would be fetched from a third party on each visit.
  highlightjs: false
exclude_docs: requirements.txt
# The reference's own index lists its pages.
not_in_nav: reference/*
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - index.md
  - Start:
      - install.md
      - helm.md
      - first-job.md
      - upgrade.md
  - Connect:
      - connections.md
      - gateway.md
      - forks.md
      - conformance.md
      - teams.md
  - Run jobs:
      - jobs.md
      - approvals.md
      - triggers.md
      - rollouts.md
      - day-two.md
      - command.md
      - rhacm.md
  - Configure AWX:
      - objects.md
      - projects.md
      - templates.md
      - credentials.md
      - outputs.md
      - roles.md
      - sign-in.md
      - event-driven.md
      - drift.md
      - pruning.md
      - writes.md
  - Work from Git:
      - gitops.md
      - export.md
      - move-in.md
      - import.md
      - lint.md
      - diff.md
      - rebuild.md
  - Write your own operator:
      - inventory.md
      - inventory-reference.md
      - warm-start.md
  - Operate:
      - troubleshooting.md
      - settings.md
      - monitoring.md
      - security.md
      - performance.md
      - several-operators.md
      - tested.md
  - reference/index.md
  - Develop:
      - contributing.md
      - architecture.md
      - simulator.md
      - releasing.md
