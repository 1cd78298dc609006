"""PostgreSQL as a provider runs it: TLS only, stock settings, and no superuser for its customer."""

import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.servers import eventually
from vitrina.database import addresses
from vitrina.stack import ports, postgres, scratch
from vitrina.stack.programs import IS_ROOT, dies_with_parent, find

STOCK = {
    "shared_buffers": "128MB",
    "max_worker_processes": "8",
    "cron.use_background_workers": "off",
    "cron.host": "127.0.0.1",
    "TimeZone": "Europe/Moscow",
}
PG_CRON = {
    "elsewhere": {"cron.database_name": "postgres"},
    "provided": {"cron.database_name": "vitrina"},
    "absent": scratch.WITHOUT_PG_CRON,
}
NEW_DATABASE = (
    "create database vitrina owner vitrina template template0"
    " locale_provider icu icu_locale 'en-US' locale 'C.UTF-8'"
)
PROVIDERS_OWN = """
    create schema provider;
    create table provider.state as select 'not for customers' as note;
    create extension pg_stat_statements;
"""


def query(dsn, statement, **login):
    with psycopg.connect(dsn, autocommit=True, **login) as db:
        cursor = db.execute(statement)
        return cursor.description and cursor.fetchall()


def make_certificates(folder):
    """ca.crt, and server.crt for 127.0.0.1, with their keys."""
    new = ["openssl", "req", "-x509", "-nodes", "-newkey", "ec"]
    new += ["-pkeyopt", "ec_paramgen_curve:prime256v1"]
    authority = ["-subj", "/CN=Provider", "-addext", "keyUsage=keyCertSign"]
    server = ["-subj", "/CN=127.0.0.1", "-CA", "ca.crt", "-CAkey", "ca.key"]
    server += ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"]
    for name, own in (("ca", authority), ("server", server)):
        files = ["-keyout", f"{name}.key", "-out", f"{name}.crt"]
        subprocess.run([*new, *own, *files], cwd=folder, check=True, capture_output=True)


def copy_for_server(source, target, *names):
    postgres.hand_over(*(Path(shutil.copy(source / name, target)) for name in names))


@dataclass
class Managed:
    folder: Path
    pg_cron: str
    # The customer's address, and the superuser's, which only tests have.
    dsn: str
    provider_dsn: str

    def renew_database(self):
        query(self.provider_dsn, "drop database vitrina with (force)", dbname="postgres")
        query(self.provider_dsn, NEW_DATABASE, dbname="postgres")
        query(self.provider_dsn, PROVIDERS_OWN)
        if self.pg_cron == "provided":
            query(
                self.provider_dsn, "create extension pg_cron; grant usage on schema cron to vitrina"
            )


@contextmanager
def managed_postgres(pg_cron, programs=None):
    password = secrets.token_hex(8)
    with (
        tempfile.TemporaryDirectory(prefix="vitrina-") as name,
        scratch.server_in(Path(name), password, programs, STOCK | PG_CRON[pg_cron]) as plain,
    ):
        folder, data = Path(name), Path(name, "postgres")
        make_certificates(folder)
        copy_for_server(folder, data, "server.crt", "server.key")
        query(plain, f"create role provider superuser login password '{password}'")
        for statement in (
            "alter role vitrina rename to postgres",
            f"create role vitrina login createrole password '{password}'",
            "alter system set ssl = on",
        ):
            query(plain, statement, user="provider")
        with psycopg.connect(plain, user="provider", autocommit=True) as db:
            (data / "pg_hba.conf").write_text("hostssl all all all scram-sha-256\n")
            db.execute("select pg_reload_conf()")
        dsn = f"{plain}?sslmode=verify-full&sslrootcert={folder}/ca.crt&connect_timeout=30"
        server = Managed(folder, pg_cron, dsn, addresses.as_role(dsn, "provider", password))
        eventually(lambda: postgres.accepts(server.provider_dsn))
        server.renew_database()
        yield server


@contextmanager
def pgbouncer(server, mode):
    """Yields the customer's address through it, with TLS on both sides, and its log."""
    direct, port = urlsplit(server.dsn), ports.choose()
    with tempfile.TemporaryDirectory(prefix="vitrina-") as name:
        folder = Path(name)
        postgres.hand_over(folder)
        copy_for_server(server.folder, folder, "ca.crt", "server.crt", "server.key")
        (folder / "users").write_text(f'"provider" "{direct.password}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\nvitrina = host=127.0.0.1 port={direct.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"pool_mode = {mode}\ndefault_pool_size = 30\n"
            "auth_type = scram-sha-256\nauth_file = users\nauth_user = provider\n"
            "client_tls_sslmode = require\n"
            "client_tls_cert_file = server.crt\nclient_tls_key_file = server.key\n"
            "server_tls_sslmode = verify-ca\nserver_tls_ca_file = ca.crt\n"
        )
        account = ["--reuid=postgres", "--regid=postgres", "--clear-groups"] if IS_ROOT else []
        command = [*dies_with_parent(), *account, find("pgbouncer", "pgbouncer"), "pgbouncer.ini"]
        log = folder / "log"
        with log.open("w") as file, subprocess.Popen(command, cwd=folder, stderr=file) as process:
            try:
                dsn = server.dsn.replace(f":{direct.port}/", f":{port}/")
                eventually(lambda: process.poll() is not None or postgres.accepts(dsn))
                assert process.poll() is None, log.read_text()
                yield dsn, log
            finally:
                process.kill()
