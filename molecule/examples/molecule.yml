---
# The examples under examples/, built and deployed as their READMEs say.
verifier:
  options:
    numprocesses: "2"
    dist: loadfile
