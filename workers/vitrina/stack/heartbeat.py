"""Whether some worker's heart beats. Run as a module, it is Compose's health check."""

import sys

import psycopg

from vitrina import settings

QUERY = """select is_alive and beat_at > pg_postmaster_start_time()
    from platform.process_health where process = 'worker'"""


def is_heard(dsn: str) -> bool:
    with psycopg.connect(dsn) as connection:
        return connection.execute(QUERY).fetchone() == (True,)


if __name__ == "__main__":
    sys.exit(0 if is_heard(settings.load().dsn()) else "No worker is alive.")
