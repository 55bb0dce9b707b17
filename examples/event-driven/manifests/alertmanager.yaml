---
apiVersion: v1
kind: ConfigMap
metadata:
  name: alertmanager
data:
  alertmanager.yml: |
    route:
      receiver: eda
      group_by: [alertname]
      group_wait: 1s
      repeat_interval: 4h
    receivers:
      - name: eda
        webhook_configs:
          - url_file: /etc/alertmanager/eda/url
            send_resolved: false
            http_config:
              authorization:
                credentials_file: /etc/alertmanager/eda/token
