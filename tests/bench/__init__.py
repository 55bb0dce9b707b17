"""`make bench`: speed and memory on the rig. docs/performance.md gives the method."""
