# The images default to local names. To deploy, set IMG to one in a registry that your cluster can pull from.
NAMESPACE ?= awx
IMG ?= belfry-operator:dev
# The image beside IMG: x/belfry-operator:1 gives x/belfry-$(1):1, and x/other:1 gives x/other-$(1):1. A digest has none.
beside = $(shell echo '$(IMG)' | sed -E '/@/d; s,(-operator)?(:[^:/]+)?$$,-$(1)\2,')
RUNNER_IMG ?= $(call beside,runner)
BUNDLE_IMG ?= $(call beside,bundle)
CATALOG_IMG ?= $(call beside,catalog)
BUNDLE_IMGS ?= $(BUNDLE_IMG)
INSTALLER ?= dist/install.yaml
# Not `?=`, because a FORCE in the environment is meant for something else.
FORCE = false
OLDEST_KUBERNETES := 1.30.3
CONTAINER_TOOL ?= docker
PYTHON ?= python3

VENV := $(CURDIR)/.venv
RIG := .venv/bin/python -m tests.rig
TOOLS := .venv/installed
WITH_TOOLS := PATH="$(VENV)/bin:$$PATH" ANSIBLE_COLLECTIONS_PATH="$(CURDIR)/build/collections"

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help quickstart install uninstall deploy undeploy build-installer run docker-build docker-push
.PHONY: bundle bundle-check bundle-build bundle-push catalog catalog-build catalog-push chart packages go-tools
.PHONY: up env down operator simulator demo generate docs lint unit e2e e2e-slow e2e-oldest test test-all conformance bench collections

help: ## List the targets
	@awk -F ':.*## ' '/^##@/ { print "\n" substr($$0, 5) } /^[a-z0-9-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

##@ Your cluster (needs kubectl)

quickstart: ## On a laptop's cluster: build and load the images, start a simulated AWX, and run a job
	@CONTAINER_TOOL="$(CONTAINER_TOOL)" hack/quickstart.sh

install: ## Install the CRDs
	@hack/cluster.sh install

uninstall: ## Remove the CRDs. While resources exist, this takes FORCE=true and deletes them. AWX is not touched
	@hack/cluster.sh uninstall "$(FORCE)"

deploy: ## Install the CRDs, and deploy IMG and RUNNER_IMG into NAMESPACE. WATCH_NAMESPACE is a,b or '*'
	@hack/cluster.sh deploy "$(NAMESPACE)" "$(IMG)" "$(RUNNER_IMG)"

undeploy: ## Remove the operator from NAMESPACE. The CRDs and every resource stay
	@hack/cluster.sh undeploy "$(NAMESPACE)"

build-installer: ## Write what `deploy` would apply to dist/install.yaml
	@mkdir -p "$(dir $(INSTALLER))"
	@manifests="$$(hack/render.sh installer "$(NAMESPACE)" "$(IMG)" "$(RUNNER_IMG)")" && \
	  printf '%s\n' "$$manifests" >"$(INSTALLER)" && echo "Wrote $(INSTALLER)"

run: collections install ## Run the operator on this machine, watching NAMESPACE. Runner pods use RUNNER_IMG
	@runtime="$$($(RIG) runtime)" && PATH="$$runtime:$$PATH" && $(WITH_TOOLS) \
	  BELFRY_KUBECONFIG="$${KUBECONFIG:-$$HOME/.kube/config}" \
	  BELFRY_NAMESPACE="$(NAMESPACE)" WATCH_NAMESPACE="$${WATCH_NAMESPACE-$(NAMESPACE)}" \
	  RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE="$(RUNNER_IMG)" exec bin/start-operator $(ARGS)

##@ Images

docker-build: ## Build IMG and RUNNER_IMG
	$(CONTAINER_TOOL) build --tag "$(IMG)" --file Dockerfile .
	$(CONTAINER_TOOL) build --tag "$(RUNNER_IMG)" --file Dockerfile.runner .

docker-push: ## Push IMG and RUNNER_IMG
	$(CONTAINER_TOOL) push "$(IMG)"
	$(CONTAINER_TOOL) push "$(RUNNER_IMG)"

##@ Releases (need Go)

bundle: $(TOOLS) ## Write and validate bundle/ and bundle.Dockerfile, for IMG and RUNNER_IMG
	.venv/bin/python -m hack.bundle write "$(IMG)" "$(RUNNER_IMG)"

bundle-check: $(TOOLS) ## Check that the bundle is current, and that operator-sdk and opm accept it
	.venv/bin/python -m hack.bundle check

bundle-build: ## Build BUNDLE_IMG
	$(CONTAINER_TOOL) build --tag "$(BUNDLE_IMG)" --file bundle.Dockerfile .

bundle-push: ## Push BUNDLE_IMG
	$(CONTAINER_TOOL) push "$(BUNDLE_IMG)"

catalog: $(TOOLS) ## Write dist/catalog from BUNDLE_IMGS: bundles and earlier catalogs, as pushed images or folders
	.venv/bin/python -m hack.bundle catalog "$(BUNDLE_IMGS)"

catalog-build: catalog ## Build CATALOG_IMG
	$(CONTAINER_TOOL) build --tag "$(CATALOG_IMG)" --file dist/catalog.Dockerfile dist

catalog-push: ## Push CATALOG_IMG
	$(CONTAINER_TOOL) push "$(CATALOG_IMG)"

chart: ## Write the Helm chart to dist/. This needs only helm
	helm package --destination dist charts/belfry-resource-operator

packages: $(TOOLS) ## Write the collection's tarball and the Python wheel to dist/
	.venv/bin/ansible-galaxy collection build --force --output-path dist
	.venv/bin/pip wheel --quiet --no-deps --wheel-dir dist .

##@ The test rig (needs root, or CLUSTER=existing)

up: $(TOOLS) ## Start a cluster and the AWX simulator, and deploy the operator. AWX_HOST and AWX_TOKEN choose another AWX
	@$(RIG) up

env: $(TOOLS) ## Print the rig's variables: eval "$(make -s env)"
	@$(RIG) env

down: $(TOOLS) ## Stop the rig
	@$(RIG) down

operator: $(TOOLS) ## Build the working tree, and deploy it into NAMESPACE of the running rig
	@$(RIG) operator

simulator: $(TOOLS) ## Restart the AWX simulator
	@$(RIG) simulator

demo: up ## Run one AnsibleJob to its end
	@$(RIG) demo

##@ Development

generate: $(TOOLS) ## Write the CRDs, watches.yaml and the API reference
	.venv/bin/python -m hack.generate

docs: $(TOOLS) ## Build the documentation site into build/site
	.venv/bin/mkdocs build --strict

lint: collections docs ## Check style, types, imports, workflows and generated files
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	@rm -rf build/typing/belfry && mkdir -p build/typing && \
	  cp -Rp plugins/plugin_utils build/typing/belfry && cp -Rp cli runner build/typing/belfry
	MYPYPATH=build/typing .venv/bin/mypy --scripts-are-modules --cache-dir build/typing/.cache bin/* cli runner
	PYTHONPATH=build/typing .venv/bin/lint-imports --no-cache --no-logo
	.venv/bin/python -m hack.generate --check
	@echo actionlint, shellcheck && linters="$$($(RIG) linters)" && PATH="$$linters:$$PATH" && \
	  actionlint && shellcheck hack/*.sh .ci/run
	@echo ansible-lint && $(WITH_TOOLS) ansible-lint

unit: collections ## Run the unit tests. ARGS goes to pytest
	@$(WITH_TOOLS) pytest $(ARGS)

e2e: collections ## Run the Molecule scenarios: all but the slow ones, or any one SCENARIO
	@$(WITH_TOOLS) MOLECULE_GLOB='molecule/*/molecule.yml' \
	  $(RIG) exec $(if $(SCENARIO),molecule test --scenario-name "$(SCENARIO)",python -m tests.rig.scenarios)

e2e-slow: collections ## Run the slow scenarios, which `e2e` and `test` leave out: all, or those in SCENARIOS
	@$(WITH_TOOLS) MOLECULE_GLOB='molecule/*/molecule.yml' $(RIG) exec python -m tests.rig.scenarios --slow $(SCENARIOS)

e2e-oldest: ## Run the default scenario on the oldest supported Kubernetes, in a rig of its own
	@RIG_NAME=oldest RIG_KUBERNETES_VERSION=$(OLDEST_KUBERNETES) $(MAKE) --no-print-directory e2e SCENARIO=default

# One process more than there are cores, because tests also wait.
test: ARGS ?= --numprocesses=3
test: lint unit e2e ## Lint, types, unit tests and the main Molecule scenarios

test-all: test e2e-slow ## `test`, and then the slow scenarios

conformance: collections ## Check the manual's promises against AWX_HOST, in an organization of its own. See docs/conformance.md
	@$(WITH_TOOLS) exec python -m tests.conformance $(ARGS)

bench: collections ## Measure speed and memory. The last line is JSON
	@$(WITH_TOOLS) $(RIG) exec python -m tests.bench $(ARGS)

go-tools: $(TOOLS)
	@$(RIG) go-tools

collections: $(TOOLS)
	@$(RIG) collections

# Progress goes to standard error, because `make -s env` may be the first target that is run.
$(TOOLS): requirements-dev.txt docs/requirements.txt pyproject.toml
	@echo "==> Installing the Python tools into .venv" >&2
	@test -x .venv/bin/pip || $(PYTHON) -m venv .venv >&2
	@# The compiled files of a folder that has moved would hide the package that it now is.
	@find plugins -name __pycache__ -prune -exec rm -r {} + && find plugins -type d -empty -delete
	@.venv/bin/pip install --quiet --requirement requirements-dev.txt --editable . >&2
	@touch $@
