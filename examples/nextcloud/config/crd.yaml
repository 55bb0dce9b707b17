---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nextclouds.apps.example.com
spec:
  group: apps.example.com
  scope: Namespaced
  names:
    kind: Nextcloud
    plural: nextclouds
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            metadata:
              type: object
              properties:
                # The Service and the MySQL cluster take their names from it.
                name:
                  type: string
                  maxLength: 40
                  pattern: ^[a-z][a-z0-9-]*$
            spec:
              type: object
              required: [host]
              properties:
                host:
                  description: The name at which the Ingress serves Nextcloud.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$
                tls_secret:
                  description: A Secret with the host's certificate. Without it, the Ingress serves plain HTTP.
                  type: string
                ingress_class:
                  description: The IngressClass. The default is the cluster's.
                  type: string
                image:
                  description: Nextcloud's Apache image.
                  type: string
                  default: docker.io/library/nextcloud:32-apache
                database:
                  description: With mysql, a MysqlCluster is made for the presslabs MySQL operator to run.
                  type: string
                  enum: [sqlite, mysql]
                  default: sqlite
                  x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: Data is not moved between databases. Make another Nextcloud.
                storage_size:
                  description: The size of the volume for files.
                  type: string
                  pattern: ^[0-9]+[MGT]i$
                  default: 10Gi
                storage_class:
                  description: That volume's StorageClass. The default is the cluster's.
                  type: string
                keep_data:
                  description: Keeps the volume, the database and the passwords when this resource is deleted.
                  type: boolean
                  default: true
                settings:
                  description: Text values for `occ config:system:set`. Spaces separate the parts of a nested key.
                  type: object
                  default: {}
                  additionalProperties:
                    type: string
                apps:
                  description: Apps to enable.
                  type: array
                  default: []
                  items:
                    type: string
                    pattern: ^[a-z][a-z0-9_]*$
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
