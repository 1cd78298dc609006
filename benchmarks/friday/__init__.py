"""A chain on its busiest night, and whole checkouts against Vendure."""
