"""What `belfry diff` is made of: the operator's own plans, rehearsed on a copy of AWX that exists only in memory."""
