"""The tower.ansible.com API: each field of each kind, declared once."""
