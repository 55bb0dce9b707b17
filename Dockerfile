ARG BASE_IMAGE=quay.io/operator-framework/ansible-operator:v1.42.3
FROM ${BASE_IMAGE}

COPY requirements.yml /opt/ansible/requirements.yml
RUN ansible-galaxy collection install -r /opt/ansible/requirements.yml \
 && chmod -R ug+rwX /opt/ansible/.ansible

USER 0
COPY requirements-operator.txt /opt/belfry/
# The base image has no pip. A virtual environment brings its own, which stays out of the image.
RUN python3 -m venv /tmp/pip \
 && /tmp/pip/bin/pip --python "$(command -v python3)" install --no-cache-dir -r /opt/belfry/requirements-operator.txt \
 && rm -r /tmp/pip

# The repository is the collection belfry.core, and its library with the two programs is the Python package `belfry`.
ARG COLLECTION=/opt/belfry/ansible_collections/belfry/core
COPY --chown=1001:0 . ${COLLECTION}/
RUN python3 -m compileall -q ${COLLECTION}/plugins ${COLLECTION}/cli ${COLLECTION}/runner ${COLLECTION}/warm_start \
 && mkdir /opt/belfry/belfry \
 && ln -s ${COLLECTION}/plugins/plugin_utils/* /opt/belfry/belfry/ \
 && ln -sf ${COLLECTION}/cli ${COLLECTION}/runner /opt/belfry/belfry/ \
 && chmod -R a+rX /opt/belfry
USER 1001

ENV PYTHONPATH=/opt/belfry \
    ANSIBLE_COLLECTIONS_PATH=/opt/belfry:/opt/ansible/.ansible/collections
ENTRYPOINT ["/tini", "--", "/opt/belfry/ansible_collections/belfry/core/bin/start-operator"]
