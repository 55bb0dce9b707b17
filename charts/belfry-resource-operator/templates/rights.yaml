{{- $watched := include "belfry.watched" . | fromJsonArray }}
{{- range include "belfry.folder" (list $ "rbac") | fromJsonArray }}
  {{- $manifest := . }}
  {{- if eq .kind "ClusterRoleBinding" }}
    {{- /* Each operator of a cluster has its own. */}}
    {{- $_ := set .metadata "name" (print .metadata.name "-" $.Release.Namespace) }}
  {{- end }}
  {{- if not (contains "awx-resource-manager" .metadata.name) }}
    {{- include "belfry.print" . }}
  {{- else }}
    {{- range $watched }}
      {{- $_ := set $manifest.metadata "namespace" . }}
      {{- include "belfry.print" $manifest }}
    {{- else }}
      {{- $_ := unset .metadata "namespace" }}
      {{- $_ := set . "kind" (print "Cluster" .kind) }}
      {{- with .roleRef }}{{ $_ := set . "kind" "ClusterRole" }}{{ end }}
      {{- include "belfry.print" . }}
    {{- end }}
  {{- end }}
{{- end }}
{{- /* These are kept because they may have the operator's finalizer, on which an uninstall would wait for ever. */}}
{{- range $namespace := without $watched .Release.Namespace }}
  {{- range include "belfry.file" (list $ "cleanup/cleanup_binding.yaml") | fromJsonArray }}
    {{- $_ := set .metadata "namespace" $namespace }}
    {{- include "belfry.keep" . }}
  {{- end }}
{{- end }}
