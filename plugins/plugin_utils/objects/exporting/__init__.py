"""Turning what AWX holds into manifests: for `belfry export`, and before `unmanaged: Delete` deletes an object."""
