---
# examples/virtual-machines and the inventory plugin, on real guests. The tests share them, and run in order.
verifier:
  options:
    numprocesses: "0"
