---
# From the old operator to Belfry. It swaps CRDs, so it has a spare cluster to itself, and its tests share one upgrade.
verifier:
  options:
    numprocesses: "0"
