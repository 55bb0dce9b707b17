"""What `belfry review` needs of Git, GitHub and GitLab."""
