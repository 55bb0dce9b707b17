---
apiVersion: infra.example.com/v1alpha1
kind: Fleet
metadata:
  name: shop
spec:
  cloud_init_secret: shop-cloud-init
  machines:
    - name: web
      instance_type: u1.medium
      preference: fedora
      data_source: {name: fedora, namespace: openshift-virtualization-os-images}
    - name: db
      cpu: 2
      memory: 4Gi
      image: quay.io/containerdisks/fedora:42
      disks:
        - {name: data, size: 50Gi}
      networks:
        - {name: storage, attachment: storage-vlan}
  awx:
    connection_secret: awx-access
    organization: Default
    configure_template_name: Demo Job Template
    unregister_template_name: Demo Job Template
    job_template_name: Demo Job Template
    extra_vars:
      greeting: Hello from the shop
