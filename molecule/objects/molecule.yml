---
# AWX's configuration as resources: applying, editing, drift, rotation, deletion and export.
verifier:
  options:
    numprocesses: "3"
