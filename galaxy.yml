---
namespace: belfry
name: core
version: 0.1.0
description: Run and configure AWX from Kubernetes, and use a custom resource's pods and VMs as an inventory.
readme: README.md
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
  kubernetes.core: ">=5.4.1"
build_ignore:
  - .*
  - "*.egg-info"
  - build
  - bundle
  - bundle.Dockerfile*
  - charts
  - config
  - dist
  - examples
  - hack
  - Makefile
  - molecule
  - site
  - tests
