"""The `belfry` command."""
