"""Makes the CRDs, watches and reference pages from the declarations in the package `belfry.api`."""
