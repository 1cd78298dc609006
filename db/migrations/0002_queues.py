"""pgmq from the SQL that its Python package ships, and the queues."""

from pgmq.install import get_embedded_install_sql
from yoyo import step

QUEUES = """
    select pgmq.create(name)
    from unnest(
        '{events,urgent_events,directories,menus,stop_lists,secret_tests,images}'::text[]
    ) name
"""

steps = [
    step(lambda connection: connection.execute(get_embedded_install_sql())),
    step(lambda connection: connection.execute(QUEUES)),
]
