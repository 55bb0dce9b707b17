"""A warm start for any Ansible operator: Ansible is imported once, and each reconcile is a fork of that process.

client.py       stands in for ansible-runner, and hands the reconcile to the server or starts it cold
turns.py        decides which waiting client goes next
control.py      starts the server, and replaces one that does not answer
server.py       forks for each client
preload.py      is what the server does once, so that its forks need not
expressions.py  compiles the tasks' Jinja expressions in the server
reconcile.py    runs ansible-runner for one client
playbook.py     runs ansible-playbook in a fork, where ansible-runner would start a new Python
processes.py    makes a fork behave like a new program, and ends what it has started
events.py       sends ansible-runner's events to the runtime
"""
