---
# What every scenario shares. Molecule merges each molecule.yml over it.
prerun: false
ansible:
  playbooks:
    converge: ../converge.yml
scenario:
  test_sequence:
    - converge
    - verify
verifier:
  name: testinfra
