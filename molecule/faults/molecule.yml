---
# Runs through faults. FAULT_SEED and FAULT_ROUNDS give another or a longer series.
verifier:
  options:
    numprocesses: "0"
