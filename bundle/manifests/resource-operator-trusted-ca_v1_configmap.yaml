apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/name: belfry
    config.openshift.io/inject-trusted-cabundle: "true"
  name: resource-operator-trusted-ca
