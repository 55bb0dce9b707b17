"""The kinds of Event-Driven Ansible. `awx/eda.py` gives its records the field names that these use."""
