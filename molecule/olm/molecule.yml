---
# Install, upgrade and removal through a real OLM, in a cluster of its own.
verifier:
  options:
    numprocesses: "0"
