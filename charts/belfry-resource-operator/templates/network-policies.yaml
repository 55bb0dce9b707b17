{{- include "belfry.settleNulls" . }}
{{- if .Values.networkPolicy.enabled }}
  {{- range include "belfry.folder" (list $ "network-policy") | fromJsonArray }}
    {{- include "belfry.print" . }}
  {{- end }}
  {{- range $namespace := without (include "belfry.watched" . | fromJsonArray) .Release.Namespace }}
    {{- range include "belfry.file" (list $ "network-policy/runners.yaml") | fromJsonArray }}
      {{- $_ := set .metadata "namespace" $namespace }}
      {{- include "belfry.print" . }}
    {{- end }}
  {{- end }}
{{- end }}
