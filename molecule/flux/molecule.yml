---
# Flux's real source and kustomize controllers.
verifier:
  options:
    numprocesses: "3"
