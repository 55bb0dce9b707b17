"""`belfry import`: from the variables of infra.aap_configuration, or from `awx export`, to manifests."""
