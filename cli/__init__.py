"""The `belfry` command."""

# The images hold the code without a package's metadata, so pyproject.toml takes the version from here.
__version__ = "0.1.0"
