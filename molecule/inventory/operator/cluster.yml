---
plugin: belfry.core.cluster
