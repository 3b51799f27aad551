"""A FIDE player's own page, from the lists that are held."""
