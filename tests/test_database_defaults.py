"""No result, speed or secret depends on how the server is configured."""

import psycopg
import pytest

from tests.servers import eventually, local_postgres
from vitrina.database.migrate import migrate
from vitrina.stack import postgres

THEIRS = {
    "jit": "on",
    "TimeZone": "Asia/Vladivostok",
    "DateStyle": "German",
    "IntervalStyle": "iso_8601",
    "default_transaction_isolation": "serializable",
    "log_parameter_max_length": "-1",
    "log_parameter_max_length_on_error": "-1",
    "log_error_verbosity": "verbose",
    "work_mem": "64MB",
}
IN_FORCE = {
    "jit": "off",
    "TimeZone": "UTC",
    "DateStyle": "ISO, MDY",
    "IntervalStyle": "postgres",
    "default_transaction_isolation": "read committed",
    "log_parameter_max_length": "0",
    "log_parameter_max_length_on_error": "0",
    "log_error_verbosity": "terse",
    "work_mem": "64MB",
    "default_toast_compression": "lz4",
    "tcp_keepalives_idle": "10",
}


def shown(dsn, **login):
    with psycopg.connect(dsn, **login) as db:
        query = "select name, current_setting(name) from unnest(%s::text[]) name"
        return dict(db.execute(query, [list(IN_FORCE)]).fetchall())


@pytest.fixture(scope="module")
def dsn():
    with local_postgres() as dsn, psycopg.connect(dsn, autocommit=True) as db:
        for name, value in THEIRS.items():
            db.execute(f"alter system set {name} = '{value}'")
        db.execute("select pg_reload_conf()")
        eventually(lambda: shown(dsn)["work_mem"] == "64MB")
        migrate(dsn)
        yield dsn


def test_every_session_has_what_vitrina_needs_and_the_dbas_own_tuning(dsn):
    postgres.set_authenticator_password(dsn, "api")
    assert shown(dsn) == shown(dsn, user=postgres.AUTHENTICATOR, password="api") == IN_FORCE


def test_a_database_loaded_from_a_dump_gets_them_though_no_file_changed(dsn):
    with psycopg.connect(dsn) as db:
        db.execute("alter database vitrina reset all")
    assert shown(dsn)["jit"] == "on"
    assert migrate(dsn) is False
    assert shown(dsn) == IN_FORCE
