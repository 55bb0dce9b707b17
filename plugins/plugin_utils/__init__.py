"""The library under the plugins, the runner and the `belfry` command."""
