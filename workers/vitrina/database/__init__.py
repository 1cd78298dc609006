"""Connecting to the database and bringing it up to date."""
