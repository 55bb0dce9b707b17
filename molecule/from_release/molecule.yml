---
# From each release to the working tree. It swaps CRDs, so it has a spare cluster. Its tests share each upgrade.
verifier:
  options:
    numprocesses: "0"
