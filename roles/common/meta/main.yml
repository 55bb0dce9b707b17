---
galaxy_info:
  description: The steps that the roles of several kinds share
  standalone: false
