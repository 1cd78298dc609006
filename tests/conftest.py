import os
import secrets
from contextlib import contextmanager

import psycopg
import pytest

from tests import servers
from vitrina.database.migrate import migrate

# Tests start Python hundreds of times, and it should not compile the same modules each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(scope="session")
def server():
    """A PostgreSQL server's owner URL. VITRINA_TEST_SERVER=docker takes it from testcontainers."""
    use_docker = os.environ.get("VITRINA_TEST_SERVER") == "docker"
    with servers.container_postgres() if use_docker else servers.local_postgres() as dsn:
        yield dsn


@contextmanager
def new_database(server, template="template1"):
    """pg_cron serves only the server's first database, so nothing here runs by itself."""
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"create database {name} template {template}")
        yield f"{server.rpartition('/')[0]}/{name}"
        admin.execute(f"drop database {name} with (force)")


@pytest.fixture
def empty_database(server):
    with new_database(server) as dsn:
        yield dsn


@pytest.fixture(scope="session")
def migrated(server):
    """The name of a database to copy, since migrating takes seconds."""
    with new_database(server) as dsn:
        migrate(dsn)
        yield dsn.rpartition("/")[2]


@pytest.fixture(scope="module")
def database(server, migrated):
    with new_database(server, migrated) as dsn:
        migrate(dsn)  # A copy lacks the database's own settings, such as jit = off.
        yield dsn


@pytest.fixture(scope="session")
def browser():
    """Here, since a process can start Playwright only once. Most runs need not import it."""
    from tests.browser.fixtures import running_browser

    with running_browser() as running:
        yield running
