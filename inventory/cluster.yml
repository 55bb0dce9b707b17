---
# The inventory of Belfry's own reconciles: a run finds its runner pods in the group cr_all_pods.
# bin/ansible-runner adds it to the reconciles of runs that may have any.
plugin: belfry.core.cluster
reconciled_kinds: [AnsibleJob, AnsibleWorkflow, AnsibleAdHocCommand]
# The API server does the narrowing, however many other runs the namespace holds.
label_selector: tower.ansible.com/run={uid}
controller_selector: tower.ansible.com/run={uid}
containers: false
use_marks: false
# The pods only explain a delay, so a run goes on without them.
on_error: ignore
