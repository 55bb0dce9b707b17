---
# `make conformance` itself, which takes as long as the tests that it runs.
verifier:
  options:
    numprocesses: "0"
