---
image:
  # Such as registry.example.com/team/belfry-resource-operator. A released chart has it set.
  repository: ""
  # The default is the chart's appVersion.
  tag: ""
  # Such as sha256:9f86d0..., which then decides instead of the tag.
  digest: ""
  pullPolicy: IfNotPresent

runnerImage:
  # The default is the operator's repository with -runner in place of -operator, and its tag.
  repository: ""
  tag: ""
  digest: ""

# For the operator and its runners, as [{name: registry}]. Each watched namespace needs a Secret of that name.
imagePullSecrets: []

# The default is the release's namespace. Give a list of namespaces that exist, or ["*"] for the whole cluster.
watchNamespaces: []

# The CRDs, PriorityClass, ClusterRoles and admission policy, which a cluster's operators share. Turn it off for a second release.
installShared: true

# Trusted by the operator and its runners, besides the system's CAs and those that OpenShift injects.
trustedCA:
  # PEM text: --set-file trustedCA.certificates=company.crt
  certificates: ""
  # A ConfigMap in the release's namespace, with PEM text in every key.
  configMap: ""

# Runners inherit these. If a URL has a password, take the variable from a Secret in extraEnv instead.
proxy:
  httpsProxy: ""
  httpProxy: ""
  noProxy: ""

# The operator's settings by their variables' names, such as {BELFRY_SWEEP_SECONDS: 60}.
settings: {}

# A run's `runner` block, as the default for every runner pod.
runnerDefaults: {}

# Further variables for the operator, as in a pod.
extraEnv: []

# One replica works, and the others wait for its lease.
replicas: 1

# These lie over the operator's own requests and limits. A null removes one.
resources: {}

nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
# The default is the chart's own PriorityClass.
priorityClassName: ""
podAnnotations: {}
podLabels: {}

monitoring:
  # A ServiceMonitor and a PrometheusRule. They need the Prometheus Operator's CRDs.
  enabled: false
  # For both, if your Prometheus selects them by label.
  labels: {}
  # A ConfigMap with the Grafana dashboard, labelled for Grafana's sidecar.
  dashboard: false

networkPolicy:
  # Lets nothing connect to runners, and only namespaces labelled `metrics: enabled` to the operator.
  enabled: false
