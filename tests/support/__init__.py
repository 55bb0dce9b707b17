"""What end-to-end tests are written with. molecule/conftest.py offers it as fixtures."""
