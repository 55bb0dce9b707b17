# The shape of the old operator's installation. Its containers only idle: the test plays their part.
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: resource-operator-controller-manager}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: resource-operator-awx-resource-manager-role}
rules:
  - apiGroups: ["", batch, tower.ansible.com]
    resources: ["*"]
    verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: resource-operator-awx-resource-manager-rolebinding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: resource-operator-awx-resource-manager-role}
subjects: [{kind: ServiceAccount, name: resource-operator-controller-manager, namespace: $namespace}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: resource-operator-controller-manager-job}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: resource-operator-controller-manager-job}
rules:
  - apiGroups: ["", tower.ansible.com]
    resources: ["*"]
    verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: resource-operator-controller-manager-job}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: resource-operator-controller-manager-job}
subjects: [{kind: ServiceAccount, name: resource-operator-controller-manager-job, namespace: $namespace}]
---
apiVersion: v1
kind: Service
metadata: {name: resource-operator-controller-manager-metrics-service}
spec:
  selector: {control-plane: controller-manager}
  ports: [{name: https, port: 8443, targetPort: https}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: resource-operator-controller-manager}
spec:
  selector:
    matchLabels: {control-plane: controller-manager}
  template:
    metadata:
      labels: {control-plane: controller-manager}
    spec:
      serviceAccountName: resource-operator-controller-manager
      terminationGracePeriodSeconds: 1
      containers:
        - name: kube-rbac-proxy
          image: $image
          command: [sleep, inf]
          ports: [{name: https, containerPort: 8443}]
        - name: awx-resource-manager
          image: $image
          command: [sleep, inf]
          env:
            - name: WATCH_NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
            - name: RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE
              value: $image
