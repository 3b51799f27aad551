"""A followed event: its table, a live page for each player, and their JSON."""
