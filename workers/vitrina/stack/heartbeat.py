"""Compose's health check for the worker: exits 0 while some worker's heart beats."""

import sys

import psycopg

from vitrina import settings

QUERY = "select is_alive from platform.process_health where process = 'worker'"

if __name__ == "__main__":
    with psycopg.connect(settings.load().dsn()) as connection:
        sys.exit(0 if connection.execute(QUERY).fetchone() == (True,) else "No worker is alive.")
