"""AnsibleApproval: who may decide, with which login, and what became of the decision."""
