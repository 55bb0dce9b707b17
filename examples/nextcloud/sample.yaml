---
apiVersion: apps.example.com/v1alpha1
kind: Nextcloud
metadata:
  name: team-files
spec:
  host: files.example.com
  settings:
    default_phone_region: NL
  apps:
    - files_external
