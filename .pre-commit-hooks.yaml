---
- id: belfry-lint
  name: belfry lint
  description: Finds mistakes in Belfry's manifests, without a cluster or AWX.
  entry: belfry lint
  language: python
  types_or: [yaml, json]
  # Some rules compare files with each other.
  require_serial: true
