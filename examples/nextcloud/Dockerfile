ARG BASE_IMAGE=quay.io/operator-framework/ansible-operator:v1.42.3
ARG KUBECTL_IMAGE=registry.k8s.io/kubectl:v1.34.3
FROM ${KUBECTL_IMAGE} AS kubectl
FROM ${BASE_IMAGE}

# Tasks reach pods through kubectl, which the base image lacks.
COPY --from=kubectl /bin/kubectl /usr/local/bin/kubectl

COPY requirements.yml belfry-core-*.tar.gz /opt/ansible/
RUN ansible-galaxy collection install -r requirements.yml \
 && ansible-galaxy collection install --no-deps belfry-core-*.tar.gz \
 && chmod -R ug+rwX /opt/ansible/.ansible

# Each reconcile has its resource's pods as hosts, and fails if they cannot be listed.
ENV ANSIBLE_INVENTORY=/opt/ansible/.ansible/collections/ansible_collections/belfry/core/operator_inventory \
    ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED=true

# Reconciles are forks of a server that has imported Ansible once.
ENV PATH=/opt/ansible/.ansible/collections/ansible_collections/belfry/core/warm_start/bin:${PATH}

COPY watches.yaml playbook.yml finalizer.yml /opt/ansible/
COPY roles /opt/ansible/roles
