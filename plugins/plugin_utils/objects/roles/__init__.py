"""Who holds which role in AWX, and the writes that change it."""
