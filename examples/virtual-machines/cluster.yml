---
plugin: belfry.core.cluster
kinds: [VirtualMachine]
# Only what the Fleet owns counts, since the role deletes the machines that have left its spec.
use_marks: false
