---
# Runs, connections and the sweep. The shared settings are in .config/molecule/config.yml.
verifier:
  options:
    numprocesses: "4"
    dist: loadgroup
