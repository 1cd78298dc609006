"""A streaming replica with a PostgREST of its own, which answers the storefront."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

import psycopg
from psycopg.rows import dict_row

from vitrina.database import client_programs
from vitrina.errors import UserError
from vitrina.stack import ports, postgres, postgrest
from vitrina.stack.home import locked
from vitrina.stack.run import until_stopped
from vitrina.stack.supervision import HERE, Program, Supervisor, call, supervising

SLOT = "storefront"
PORT = 5432
# Its socket is among its data, which only its owner may enter, so it needs no password.
SOCKET_ONLY = {"listen_addresses": "", "unix_socket_directories": postgres.DATA}
DSN = f"postgresql://{postgres.AUTHENTICATOR}@/vitrina?host={HERE}/replica&port={PORT}"
# An upgrade makes every function anew.
CODE_VERSION = "select sum(oid::bigint) from pg_proc"


def run(home: Path, primary: str | None, host: str, port: int) -> None:
    """Serves until a stop signal. The first start copies the primary."""
    data = home / "replica"
    with until_stopped(), locked(home) as lock:
        ports.require_free(port, host, "--listen")
        os.chdir(home)
        if not data.exists():
            if primary is None:
                raise UserError("Set VITRINA_DATABASE_URL to the primary, which is to be copied.")
            _copy(primary, data)
        cluster = postgres.Cluster(data, postgres.find_programs(data))
        cluster.configure()
        # Only PostgreSQL's account can reach the socket, and only from inside its folder.
        api = postgrest.program(account="postgres")
        programs = [
            Program("postgres", cluster.command(PORT, SOCKET_ONLY), stop_signal="INT"),
            Program(api.name, ["/usr/bin/env", "--chdir=replica", *api.command]),
        ]
        env = os.environ | {
            "PGRST_DB_URI": DSN.replace(f"{HERE}/replica", HERE),
            "PGRST_DB_SCHEMAS": "api_storefront",
            "PGRST_DB_CHANNEL_ENABLED": "false",
            "PGRST_SERVER_HOST": host,
            "PGRST_SERVER_PORT": str(port),
        }
        with supervising(home, programs, env, lock) as supervisor:
            supervisor.start("postgres")
            supervisor.wait_for("postgres", lambda: postgres.accepts(DSN))
            supervisor.start("postgrest")
            supervisor.wait_for("postgrest", lambda: ports.is_open(port, host))
            supervisor.wait_for("postgrest")
            print(f"Give nginx VITRINA_REPLICA={host}:{port}. Ctrl-C stops it.", flush=True)
            _follow_upgrades(supervisor)


def _copy(primary: str, data: Path) -> None:
    # Copied aside, so that an interrupted first start leaves no half-made replica.
    draft = data.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    # Not a session with the master key, which pg_basebackup would save among its settings.
    with psycopg.connect(primary, autocommit=True, row_factory=dict_row) as db:
        postgres.find_programs(data, str(client_programs.server_version(db)))
        try:
            db.execute(
                "select pg_drop_replication_slot(slot_name) from pg_replication_slots"
                " where slot_name = %s",
                [SLOT],
            )
        except psycopg.errors.ObjectInUse:
            raise UserError("Another replica follows this primary. Stop it first.") from None
        print(f"Copying the database to {data}", flush=True)
        options = ("--write-recovery-conf", "--create-slot", f"--slot={SLOT}", "--checkpoint=fast")
        with client_programs.running(
            db, primary, "pg_basebackup", f"--pgdata={draft}", *options
        ) as output:
            output.read()
    (draft / "pg_hba.conf").write_text("local all all trust\n")
    settings = draft / "postgresql.conf"
    # A primary under Compose keeps that file outside its data.
    settings.write_text(settings.read_text().replace("/etc/postgresql/vitrina", "vitrina"))
    postgres.hand_over(draft, *draft.rglob("*"))
    draft.rename(data)


def _follow_upgrades(supervisor: Supervisor) -> None:
    """No notification reaches a replica, and one from the primary could outrun the change."""
    known = None
    while supervisor.process.poll() is None:
        with suppress(psycopg.Error), psycopg.connect(DSN, autocommit=True) as db:
            while supervisor.process.poll() is None:
                version = db.execute(CODE_VERSION).fetchone()
                if version != known and supervisor.is_running("postgrest"):
                    call(supervisor.home, "signalProcess", "postgrest", "USR1")
                    known = version
                time.sleep(1)
        time.sleep(1)
    supervisor.watch()
