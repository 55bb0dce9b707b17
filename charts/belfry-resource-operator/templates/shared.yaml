{{- include "belfry.settleNulls" . }}
{{- if .Values.installShared }}
{{- /* Helm never upgrades what is in a chart's crds/ folder. Deleting a CRD would delete every resource of its kind. */}}
{{- range include "belfry.folder" (list $ "crd") | fromJsonArray }}
  {{- include "belfry.keep" . }}
{{- end }}
{{- range include "belfry.folder" (list $ "cluster") | fromJsonArray }}
  {{- include "belfry.print" . }}
{{- end }}
{{- range include "belfry.folder" (list $ "approvals") | fromJsonArray }}
  {{- include "belfry.print" . }}
{{- end }}
{{- range include "belfry.file" (list $ "cleanup/cluster_role.yaml") | fromJsonArray }}
  {{- include "belfry.print" . }}
{{- end }}
{{- end }}
