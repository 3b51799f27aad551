"""`make demo`: the site, with an invented list and an invented event in place of other sites."""
