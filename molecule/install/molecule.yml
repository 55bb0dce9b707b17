---
# Helm, a registry with a password, and a laptop's cluster. The tests take turns in a cluster of their own.
verifier:
  options:
    numprocesses: "0"
