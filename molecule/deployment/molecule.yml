---
# The make targets that deploy and remove the operator, and the rig's promises to other tests.
verifier:
  options:
    numprocesses: "2"
