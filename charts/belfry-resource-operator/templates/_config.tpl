{{/*
The chart has no manifests of its own. Its folder `config` is a link to the one that `make deploy` uses, and these
templates do to those files what kustomize does there.
*/}}

{{- define "belfry.prefix" -}}
{{ (.Files.Get "config/default/kustomization.yaml" | fromYaml).namePrefix }}
{{- end }}

{{/* Takes the root and a file under config/. Returns, as a JSON list, its manifests with their final names. */}}
{{- define "belfry.file" -}}
{{- $root := index . 0 }}
{{- $prefix := include "belfry.prefix" $root }}
{{- $text := $root.Files.Get (print "config/" (index . 1)) | required (print "The chart lacks config/" (index . 1)) }}
{{- $manifests := list }}
{{- range regexSplit "(?m)^---$" $text -1 }}
  {{- with fromYaml . }}
    {{- $labels := dict "app.kubernetes.io/name" "belfry" "app.kubernetes.io/managed-by" $root.Release.Service }}
    {{- $_ := set .metadata "labels" (merge $labels (.metadata.labels | default dict)) }}
    {{- if ne .kind "CustomResourceDefinition" }}
      {{- $_ := set .metadata "name" (print $prefix .metadata.name) }}
    {{- end }}
    {{- if not (regexMatch "^(Cluster.*|CustomResourceDefinition|PriorityClass|ValidatingAdmissionPolicy.*)$" .kind) }}
      {{- $_ := set .metadata "namespace" $root.Release.Namespace }}
    {{- end }}
    {{- with .roleRef }}
      {{- $_ := set . "name" (print $prefix (trimPrefix $prefix .name)) }}
    {{- end }}
    {{- range .subjects }}
      {{- $_ := mergeOverwrite . (dict "name" (print $prefix .name) "namespace" $root.Release.Namespace) }}
    {{- end }}
    {{- $manifests = append $manifests . }}
  {{- end }}
{{- end }}
{{- toJson $manifests }}
{{- end }}

{{/* The same, for all the files that the kustomization in a folder lists. */}}
{{- define "belfry.folder" -}}
{{- $root := index . 0 }}
{{- $folder := index . 1 }}
{{- $manifests := list }}
{{- range ($root.Files.Get (printf "config/%s/kustomization.yaml" $folder) | fromYaml).resources }}
  {{- $manifests = concat $manifests (include "belfry.file" (list $root (print $folder "/" .)) | fromJsonArray) }}
{{- end }}
{{- toJson $manifests }}
{{- end }}

{{- define "belfry.print" }}
---
{{ toYaml . }}
{{- end }}

{{/* Prints a manifest that `helm uninstall` leaves in the cluster. */}}
{{- define "belfry.keep" }}
{{- include "belfry.print" (merge . (dict "metadata" (dict "annotations" (dict "helm.sh/resource-policy" "keep")))) }}
{{- end }}
