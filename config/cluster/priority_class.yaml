---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: priority
# Immutable.
value: 1000000
description: Belfry's operator, so that a cluster full of its runners still has room for it.
