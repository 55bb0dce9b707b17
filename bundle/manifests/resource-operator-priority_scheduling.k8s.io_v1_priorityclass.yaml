apiVersion: scheduling.k8s.io/v1
description: Belfry's operator, so that a cluster full of its runners still has room
  for it.
kind: PriorityClass
metadata:
  labels:
    app.kubernetes.io/name: belfry
  name: resource-operator-priority
value: 1000000
