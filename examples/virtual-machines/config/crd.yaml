---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: fleets.infra.example.com
spec:
  group: infra.example.com
  scope: Namespaced
  names:
    kind: Fleet
    plural: fleets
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
                # With a machine's name, it has to fit in a host name.
                name:
                  type: string
                  maxLength: 30
                  pattern: ^[a-z][a-z0-9-]*$
            spec:
              type: object
              required: [cloud_init_secret, machines, awx]
              properties:
                cloud_init_secret:
                  description: A Secret with cloud-init's configuration under `userdata`. It is the only way in.
                  type: string
                  minLength: 1
                machines:
                  description: Each becomes the VirtualMachine <fleet>-<name>. One that is taken out is deleted.
                  type: array
                  minItems: 1
                  maxItems: 100
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    x-kubernetes-validations:
                      - rule: has(self.cpu) == has(self.memory) && has(self.cpu) != has(self.instance_type)
                        message: Set either instance_type, or both cpu and memory.
                      - rule: has(self.data_source) != has(self.image)
                        message: Set either data_source or image.
                    properties:
                      name:
                        type: string
                        maxLength: 30
                        pattern: ^[a-z0-9]([a-z0-9-]*[a-z0-9])?$
                      instance_type:
                        description: A VirtualMachineClusterInstancetype.
                        type: string
                      preference:
                        description: A VirtualMachineClusterPreference.
                        type: string
                      cpu:
                        description: The number of cores.
                        type: integer
                        minimum: 1
                      memory:
                        type: string
                        pattern: ^[0-9]+[MGT]i$
                      data_source:
                        description: The DataSource that the root disk is cloned from.
                        type: object
                        required: [name]
                        properties:
                          name:
                            type: string
                          namespace:
                            type: string
                      image:
                        description: The container image that the root disk is imported from.
                        type: string
                      root_size:
                        type: string
                        pattern: ^[0-9]+[MGT]i$
                        default: 30Gi
                      disks:
                        description: Further disks, which start empty.
                        type: array
                        maxItems: 20
                        default: []
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys: [name]
                        items:
                          type: object
                          required: [name, size]
                          properties:
                            name:
                              type: string
                              maxLength: 20
                              pattern: ^[a-z0-9]+$
                              x-kubernetes-validations:
                                - rule: "!(self in ['root', 'cloudinit'])"
                                  message: Every machine has a disk of this name. Choose another.
                            size:
                              type: string
                              pattern: ^[0-9]+[MGT]i$
                            storage_class:
                              type: string
                      networks:
                        description: Further networks, beside the pod network.
                        type: array
                        maxItems: 20
                        default: []
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys: [name]
                        items:
                          type: object
                          required: [name, attachment]
                          properties:
                            name:
                              type: string
                              maxLength: 20
                              pattern: ^[a-z0-9]+$
                              x-kubernetes-validations:
                                - rule: self != 'default'
                                  message: The pod network has this name. Choose another.
                            attachment:
                              description: A NetworkAttachmentDefinition.
                              type: string
                awx:
                  type: object
                  required: [connection_secret]
                  x-kubernetes-validations:
                    - rule: has(self.configure_template_name) || !has(self.unregister_template_name)
                      message: unregister_template_name needs configure_template_name.
                  properties:
                    connection_secret:
                      description: Belfry's Secret with AWX's address and token.
                      type: string
                    organization:
                      description: The inventory's organization. Optional while AWX has only one.
                      type: string
                    configure_template_name:
                      description: The job template to launch for each machine. It must prompt for variables.
                      type: string
                    unregister_template_name:
                      description: The job template to launch for each deleted machine. It must prompt for variables.
                      type: string
                    job_template_name:
                      description: The job template to launch once, on the whole fleet. It must prompt for an inventory.
                      type: string
                    extra_vars:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
