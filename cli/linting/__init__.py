"""The rules of `belfry lint`, each in a file, and its forms of output."""
