# A stand-in for an image built on the old operator's runner. It holds none of that runner's code.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY runner.py /runner.py
USER 1000
CMD ["python3", "-u", "/runner.py"]
