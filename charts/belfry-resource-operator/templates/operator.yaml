{{- include "belfry.settleNulls" . }}
{{- range include "belfry.folder" (list $ "manager") | fromJsonArray }}
  {{- if eq .kind "Deployment" }}
    {{- $_ := set .spec "replicas" $.Values.replicas }}
    {{- include "belfry.applyToPod" (list $ .spec.template) }}
    {{- include "belfry.applyToContainer" (list $ (first .spec.template.spec.containers)) }}
  {{- end }}
  {{- include "belfry.print" . }}
{{- end }}
{{- with .Values.trustedCA.certificates }}
---
# Apart from the ConfigMap that OpenShift fills, so that neither overwrites the other.
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "belfry.prefix" $ }}extra-ca
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    app.kubernetes.io/name: belfry
data:
  helm-values.crt: {{ toJson . }}
{{- end }}
