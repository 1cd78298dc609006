"""A private PostgreSQL cluster."""

import os
import pwd
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import psycopg
from psycopg import sql

from vitrina.assets import ASSETS
from vitrina.errors import UserError
from vitrina.settings import Settings
from vitrina.stack.ports import HOST
from vitrina.stack.programs import IS_ROOT, dies_with_parent

OWNER = "vitrina"
AUTHENTICATOR = "vitrina_authenticator"
VERSIONS = ("18", "17", "16", "15")

# PostgreSQL won't run as root, and its own account may be unable to enter the folders above
# the data (/root, say). So the folder is opened first, and named by its descriptor.
DATA = "/proc/self/fd/9"
OPEN_DATA = ["/bin/sh", "-c", 'exec 9<"$0" && cd / && exec "$@"']
# Or glibc gives a menu's buffers back to the kernel after each request, and faults them in again.
KEEP_FREED_MEMORY = ["MALLOC_MMAP_THRESHOLD_=4194304", "MALLOC_TRIM_THRESHOLD_=8388608"]


def url(port: int, password: str, user: str = OWNER) -> str:
    return f"postgresql://{user}:{password}@{HOST}:{port}/vitrina"


def external_url(settings: Settings) -> str | None:
    """The address of a database that no stack runs. A home that has its own keeps to that."""
    if not settings.database_url or (settings.home.expanduser() / "postgres").exists():
        return None
    # A stack's own address comes along when vitrina.env is copied to a new machine.
    is_a_stacks = re.fullmatch(
        rf"postgresql://{OWNER}:[0-9a-f]{{64}}@{HOST}:\d+/vitrina", settings.dsn()
    )
    return None if is_a_stacks else settings.dsn()


def accepts(dsn: str) -> bool:
    try:
        psycopg.connect(dsn, connect_timeout=5).close()
    except psycopg.OperationalError:
        return False
    return True


def set_authenticator_password(dsn: str, password: str) -> None:
    with psycopg.connect(dsn) as connection:
        # Hashed here, so that a logged statement could not show it.
        hashed = connection.pgconn.encrypt_password(password.encode(), AUTHENTICATOR.encode())
        statement = sql.SQL("alter role {} password {}")
        connection.execute(statement.format(sql.Identifier(AUTHENTICATOR), hashed.decode()))


def find_programs(data: Path, wanted: str | None = None) -> Path:
    """The programs of the version that made this data, or else of the newest with pg_cron."""
    made_by = data / "PG_VERSION"
    wanted = made_by.read_text().strip() if made_by.exists() else wanted
    versions = [wanted] if wanted else VERSIONS
    roots = (Path("/usr/lib/postgresql", version) for version in versions)
    installed = [root for root in roots if (root / "bin/postgres").exists()]
    for root in installed:
        if (root / "lib/pg_cron.so").exists():
            return root / "bin"
    if installed:
        missing, packages = "pg_cron", f"postgresql-{installed[0].name}-cron"
    elif wanted:
        missing = f"PostgreSQL {wanted}, which {data} needs,"
        packages = f"postgresql-{wanted}-cron"
    else:
        missing, packages = "PostgreSQL 15 to 18", "postgresql-VERSION-cron"
    raise UserError(
        f"{missing} is missing. Run `make setup` in a checkout, or install the package {packages}."
    )


@dataclass(frozen=True)
class Cluster:
    data: Path
    programs: Path

    def prepare(self, password: str) -> None:
        if not self.data.exists():
            self._create(password)
        self.configure()

    def configure(self) -> None:
        settings = self.data / "vitrina.conf"
        settings.unlink(missing_ok=True)
        shutil.copyfile(ASSETS / "deploy/postgres/vitrina.conf", settings)
        hand_over(settings)

    def command(self, port: int, settings: Mapping[str, str] | None = None) -> list[str]:
        """Runs the server, from the folder that holds the data. SIGINT stops it."""
        private = {"listen_addresses": HOST, "port": str(port), "unix_socket_directories": ""}
        options = [f"--{name}={value}" for name, value in {**private, **(settings or {})}.items()]
        return self._command(self.data, "postgres", "-D", DATA, *options)

    def _create(self, password: str) -> None:
        # Built aside, so that an interrupted first start leaves no half-made cluster.
        draft = self.data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        hand_over(draft)
        locale = ["--encoding=UTF8", "--locale=C.UTF-8"]
        self._run(draft, "initdb", "-D", DATA, f"--username={OWNER}", "--auth=reject", *locale)
        self._run(
            draft,
            *("postgres", "--single", "-D", DATA, "--exit_on_error=on", "postgres"),
            script=f"alter role {OWNER} password '{password}'\ncreate database vitrina\n",
        )
        (draft / "pg_hba.conf").write_text("host all,replication all all scram-sha-256\n")
        with (draft / "postgresql.conf").open("a") as settings:
            settings.write("include 'vitrina.conf'\n")
        draft.rename(self.data)

    def _run(self, data: Path, *arguments: str, script: str = "") -> None:
        command = self._command(data, *arguments)
        done = subprocess.run(
            command, cwd=data.parent, input=script, capture_output=True, text=True
        )
        if done.returncode:
            raise UserError(f"Could not create the database in {self.data}:\n{done.stderr}")

    def _command(self, data: Path, program: str, *arguments: str) -> list[str]:
        launcher = dies_with_parent("INT")
        if IS_ROOT:
            account = _account()
            launcher += [f"--reuid={account.pw_uid}", f"--regid={account.pw_gid}", "--clear-groups"]
        # An empty environment keeps the master key out of the server's reach.
        launcher += ["/usr/bin/env", "-i", *KEEP_FREED_MEMORY]
        return [*OPEN_DATA, data.name, *launcher, str(self.programs / program), *arguments]


def _account() -> pwd.struct_passwd:
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        raise UserError(
            "PostgreSQL won't run as root, and there is no account named postgres. "
            "Run `make setup` in a checkout, or start as an ordinary user."
        ) from None


def hand_over(*paths: Path) -> None:
    if IS_ROOT:
        account = _account()
        for path in paths:
            os.chown(path, account.pw_uid, account.pw_gid)
