---
# The ways to install and remove Belfry without OLM, and the rig's promises to other tests.
verifier:
  options:
    numprocesses: "2"
    # The tests of one file share a spare cluster, or what they have installed.
    dist: loadfile
