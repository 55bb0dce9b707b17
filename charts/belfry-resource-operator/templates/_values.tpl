{{/* Takes a map, and removes each null from it and from the maps in it. */}}
{{- define "belfry.dropNulls" }}
{{- range $key, $value := . }}
  {{- if kindIs "invalid" $value }}{{ $_ := unset $ $key }}
  {{- else if kindIs "map" $value }}{{ include "belfry.dropNulls" $value }}
  {{- end }}
{{- end }}
{{- end }}

{{/*
Makes a null in the values the same as no value. Helm takes a null's default away, and keeps a null that has none.
A template calls this before it reads a value. `resources` keeps its nulls, which remove a request or a limit.
*/}}
{{- define "belfry.settleNulls" }}
{{- range list "image" "runnerImage" "trustedCA" "proxy" "settings" "runnerDefaults" "resources" "monitoring" "networkPolicy" }}
  {{- if not (get $.Values .) }}{{ $_ := set $.Values . dict }}{{ end }}
{{- end }}
{{- range omit .Values "resources" "global" }}
  {{- if kindIs "map" . }}{{ include "belfry.dropNulls" . }}{{ end }}
{{- end }}
{{- range $key, $default := dict "installShared" true "replicas" 1 "extraEnv" list "podLabels" dict "podAnnotations" dict }}
  {{- if not (hasKey $.Values $key) }}{{ $_ := set $.Values $key $default }}{{ end }}
{{- end }}
{{- end }}

{{/* The watched namespaces, as a JSON list. It is empty for the whole cluster. */}}
{{- define "belfry.watched" -}}
{{- $watched := .Values.watchNamespaces | default (list .Release.Namespace) | uniq }}
{{- if and (has "*" $watched) (gt (len $watched) 1) }}
  {{- fail "watchNamespaces has both '*' and names. Give '*' alone for the whole cluster, or only the names." }}
{{- end }}
{{- toJson (without $watched "*") }}
{{- end }}

{{- define "belfry.reference" -}}
{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag }}{{ end }}
{{- end }}

{{- define "belfry.image" -}}
{{- $_ := required "Set image.repository to where you pushed the operator's image." .Values.image.repository }}
{{- include "belfry.reference" (merge (dict) .Values.image (dict "tag" .Chart.AppVersion)) }}
{{- end }}

{{- define "belfry.runnerImage" -}}
{{- $image := .Values.image }}
{{- if and $image.digest (not (or .Values.runnerImage.digest .Values.runnerImage.tag $image.tag)) }}
  {{- fail "image.digest says nothing of the runner's version. Set runnerImage.digest or runnerImage.tag." }}
{{- end }}
{{- $repository := print (trimSuffix "-operator" $image.repository) "-runner" }}
{{- $defaults := dict "repository" $repository "tag" ($image.tag | default .Chart.AppVersion) }}
{{- include "belfry.reference" (merge (dict) .Values.runnerImage $defaults) }}
{{- end }}

{{/* The operator's variables that follow from the values, as a JSON map. */}}
{{- define "belfry.variables" -}}
{{- $variables := dict "RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE" (include "belfry.runnerImage" .) }}
{{- $_ := set $variables "WATCH_NAMESPACE" (include "belfry.watched" . | fromJsonArray | join ",") }}
{{- $proxy := .Values.proxy }}
{{- range $name, $value := dict "HTTPS_PROXY" $proxy.httpsProxy "HTTP_PROXY" $proxy.httpProxy "NO_PROXY" $proxy.noProxy }}
  {{- if $value }}{{ $_ := set $variables $name $value }}{{ end }}
{{- end }}
{{- $runner := deepCopy .Values.runnerDefaults }}
{{- with .Values.imagePullSecrets }}
  {{- $_ := set $runner "image_pull_secrets" (concat . ($runner.image_pull_secrets | default list) | uniq) }}
{{- end }}
{{- if $runner }}{{ $_ := set $variables "BELFRY_RUNNER_DEFAULTS" (toJson $runner) }}{{ end }}
{{- range $name, $value := .Values.settings }}
  {{- if kindIs "slice" $value }}{{ $value = join "," $value }}{{ end }}
  {{- /* Printed as it is, a large number would get an exponent. */}}
  {{- $_ := set $variables $name (ternary $value (toJson $value) (kindIs "string" $value)) }}
{{- end }}
{{- toJson $variables }}
{{- end }}
