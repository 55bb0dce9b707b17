---
# An execution environment for belfry.core.cluster. Build it from the repository's root:
#   ansible-galaxy collection build --force --output-path dist
#   ansible-builder build --context build/ee --tag registry.example.com/belfry-ee:0.1.0
version: 3

images:
  base_image:
    # The plugin needs Python 3.11 or later.
    name: quay.io/ansible/awx-ee:24.6.1

dependencies:
  python_interpreter:
    package_system: python3.11
    python_path: /usr/bin/python3.11
  ansible_core:
    package_pip: ansible-core>=2.18,<2.19
  ansible_runner:
    package_pip: ansible-runner>=2.4,<2.5
  galaxy:
    collections:
      - name: kubernetes.core
        version: 5.4.1
      - name: kubevirt.core
        version: 2.2.3
      - name: collections/belfry-core-0.1.0.tar.gz
        type: file

additional_build_files:
  - src: dist/belfry-core-*.tar.gz
    dest: collections

additional_build_steps:
  append_final:
    # For tasks in pods.
    - COPY --from=registry.k8s.io/kubectl:v1.34.3 /bin/kubectl /usr/local/bin/kubectl
