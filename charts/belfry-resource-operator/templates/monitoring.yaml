{{- include "belfry.settleNulls" . }}
{{- if .Values.monitoring.enabled }}
  {{- range include "belfry.folder" (list $ "prometheus") | fromJsonArray }}
    {{- $_ := merge .metadata.labels ($.Values.monitoring.labels | default dict) }}
    {{- include "belfry.print" . }}
  {{- end }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "belfry.prefix" . }}dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    app.kubernetes.io/name: belfry
    grafana_dashboard: "1"
data:
  belfry.json: {{ .Files.Get "config/grafana/dashboard.json" | required "The chart lacks its dashboard." | toJson }}
{{- end }}
