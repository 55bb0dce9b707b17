---
collections:
  - name: kubernetes.core
    version: 5.4.1
