---
verifier:
  options:
    numprocesses: "3"
