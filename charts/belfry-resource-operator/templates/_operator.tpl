{{/* Takes the root and the Deployment's pod template, and changes that as the values say. */}}
{{- define "belfry.applyToPod" }}
{{- $values := (index . 0).Values }}
{{- $prefix := include "belfry.prefix" (index . 0) }}
{{- $pod := index . 1 }}
{{- $_ := merge $pod.metadata (dict "labels" $values.podLabels "annotations" $values.podAnnotations) }}
{{- $_ := set $pod.spec "serviceAccountName" (print $prefix $pod.spec.serviceAccountName) }}
{{- $_ := set $pod.spec "priorityClassName" ($values.priorityClassName | default (print $prefix $pod.spec.priorityClassName)) }}
{{- range $field, $value := pick $values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
  {{- if $value }}{{ $_ := set $pod.spec $field $value }}{{ end }}
{{- end }}
{{- range $volume := $pod.spec.volumes }}
  {{- with .configMap }}{{ $_ := set . "name" (print $prefix .name) }}{{ end }}
  {{- $more := compact (list $values.trustedCA.configMap (and $values.trustedCA.certificates (print $prefix "extra-ca"))) }}
  {{- if and $more (eq .name "trusted-ca") }}
    {{- $sources := list (dict "configMap" .configMap) }}
    {{- range $more }}{{ $sources = append $sources (dict "configMap" (dict "name" .)) }}{{ end }}
    {{- $_ := set (unset $volume "configMap") "projected" (dict "sources" $sources) }}
  {{- end }}
{{- end }}
{{- end }}

{{/* The same, for the operator's container. */}}
{{- define "belfry.applyToContainer" }}
{{- $root := index . 0 }}
{{- $container := index . 1 }}
{{- $_ := set $container "image" (include "belfry.image" $root) }}
{{- with $root.Values.image.pullPolicy }}{{ $_ := set $container "imagePullPolicy" . }}{{ end }}
{{- $_ := mergeOverwrite $container.resources $root.Values.resources }}
{{- include "belfry.dropNulls" $container.resources }}
{{- $variables := dict }}
{{- range $container.env }}{{ $_ := set $variables .name . }}{{ end }}
{{- /* Kubernetes would expand $(NAME) in a value. */}}
{{- range $name, $value := include "belfry.variables" $root | fromJson }}
  {{- $_ := set $variables $name (dict "name" $name "value" (replace "$" "$$" $value)) }}
{{- end }}
{{- range $root.Values.extraEnv }}
  {{- if hasKey $variables .name }}
    {{- fail (printf "extraEnv has %s, which the chart sets already. Give it in one place only." .name) }}
  {{- end }}
{{- end }}
{{- $env := list }}
{{- range $variables }}{{ $env = append $env . }}{{ end }}
{{- $_ := set $container "env" (concat $env $root.Values.extraEnv) }}
{{- end }}
