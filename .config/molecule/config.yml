---
# What every scenario shares. Molecule merges each molecule.yml over it.
prerun: false
ansible:
  playbooks:
    create: ../create.yml
    converge: ../converge.yml
    destroy: ../destroy.yml
scenario:
  test_sequence:
    - create
    - converge
    - verify
    - destroy
verifier:
  name: testinfra
  env:
    # The tests need the pinned tools, whichever Molecule has started them.
    PATH: ${MOLECULE_PROJECT_DIRECTORY}/.venv/bin:${PATH}
    ANSIBLE_COLLECTIONS_PATH: ${MOLECULE_PROJECT_DIRECTORY}/build/collections
