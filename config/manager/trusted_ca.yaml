---
# Every key holds PEM certificates that the operator and its runners trust. OpenShift fills it because of the label.
apiVersion: v1
kind: ConfigMap
metadata:
  name: trusted-ca
  labels:
    config.openshift.io/inject-trusted-cabundle: "true"
