"""A club ladder that is kept up from week to week."""
