---
collections:
  - name: kubernetes.core
    version: 5.4.1
  - name: kubevirt.core
    version: 2.2.3
