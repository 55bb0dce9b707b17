---
# The inventory plugin against a real API server: in an operator that is not Belfry, and as AWX runs it.
verifier:
  options:
    numprocesses: "2"
    dist: loadfile
