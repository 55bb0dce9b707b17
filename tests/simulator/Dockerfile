ARG BASE_IMAGE=docker.io/library/python:3.12-slim
FROM ${BASE_IMAGE}

COPY requirements.txt /opt/belfry/
RUN python3 -m pip install --no-cache-dir -r /opt/belfry/requirements.txt

COPY . /opt/belfry/simulator
RUN chmod -R a+rX /opt/belfry

WORKDIR /opt/belfry
USER 1001
ENTRYPOINT ["python3", "-m", "simulator", "--bind=0.0.0.0", "--port=8052"]
