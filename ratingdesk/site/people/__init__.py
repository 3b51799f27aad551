"""Several results on one page: a group's table, and a person's events."""
