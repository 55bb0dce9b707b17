ARG BASE_IMAGE=quay.io/operator-framework/ansible-operator:v1.42.3
FROM ${BASE_IMAGE}

COPY requirements.yml belfry-core-*.tar.gz /opt/ansible/
RUN ansible-galaxy collection install -r requirements.yml \
 && ansible-galaxy collection install --no-deps belfry-core-*.tar.gz \
 && chmod -R ug+rwX /opt/ansible/.ansible

COPY watches.yaml cluster.yml playbook.yml /opt/ansible/
COPY roles /opt/ansible/roles
