---
collections:
  - name: awx.awx
    version: 24.6.1
  - name: kubernetes.core
    version: 5.4.1
