"""Throwaway servers for tests: PostgreSQL in three forms, and the whole stack."""

import fcntl
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from tests.forking import run_vitrina
from vitrina.assets import ASSETS
from vitrina.database.migrate import checksums, migrate
from vitrina.stack import ports, scratch, supervision
from vitrina.stack.home import State
from vitrina.stack.programs import CACHE, dies_with_parent

ROOT = Path(__file__).parent.parent
VITRINA = (sys.executable, "-m", "vitrina")
UV = shutil.which("uv", path=f"{os.environ['PATH']}:{ROOT}/.tools/uv/bin")


def eventually(check, seconds=60):
    """Returns the first true result of `check`. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.1)
    return result


def conda_package(spec):
    """Installs a conda-forge package once, and returns its prefix. Needs micromamba."""
    prefix = CACHE / spec.replace("=", "-")
    if not (prefix / "installed").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix]
        subprocess.run([*create, "--override-channels", "-c", "conda-forge", spec], check=True)
        (prefix / "installed").touch()
    return prefix


def copy_migrated_home(home, kind):
    """Spares a new home its initdb and migration. The template is remade when the SQL changes."""
    template, sources = ROOT / ".tools/template", repr(checksums(ASSETS / "db"))
    made_from, state = template / "made-from", State(kind=kind)
    template.parent.mkdir(exist_ok=True)
    with template.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not made_from.exists() or made_from.read_text() != sources:
            shutil.rmtree(template, ignore_errors=True)
            template.mkdir(mode=0o700)
            (template / "password").write_text(state.owner_password)
            with scratch.server_in(template, state.owner_password) as dsn:
                migrate(dsn)
            made_from.write_text(sources)
        home.mkdir(mode=0o700)
        subprocess.run(["cp", "--archive", template / "postgres", home], check=True)
        state.owner_password = (template / "password").read_text()
    state.save(home)


def local_postgres():
    """The system's PostgreSQL, set up as the stack's is, with pg_cron."""
    return scratch.server()


def postgres_18_programs():
    """conda-forge's PostgreSQL 18, with the system's pgTAP. No pg_cron or plpgsql_check."""
    prefix = conda_package("postgresql=18")
    extensions = next(prefix.glob("share/**/plpgsql.control")).parent
    pgtap = max(Path("/usr/share/postgresql").glob("*/extension/pgtap.control"))
    for file in pgtap.parent.glob("pgtap*"):
        shutil.copyfile(file, extensions / file.name)
    return prefix / "bin"


def postgres_18():
    return scratch.server(postgres_18_programs(), scratch.WITHOUT_PG_CRON)


@contextmanager
def container_postgres():
    """Compose's PostgreSQL image, plus pgTAP and plpgsql_check. Needs a Docker engine."""
    from testcontainers.core.image import DockerImage
    from testcontainers.postgres import PostgresContainer

    with (
        DockerImage(ROOT / "deploy/postgres", clean_up=False, target="test") as image,
        PostgresContainer(
            str(image),
            username="vitrina",
            password=secrets.token_hex(16),
            dbname="vitrina",
            driver=None,
        ).with_env("VITRINA_AUTHENTICATOR_PASSWORD", secrets.token_hex(16)) as container,
    ):
        yield container.get_connection_url()


@dataclass
class Stack:
    """`vitrina up` or `demo`. Programs: postgres, postgrest, nginx, worker, simulator."""

    home: Path
    extra_env: dict = field(default_factory=dict)
    command: str = "up"
    vitrina: tuple = VITRINA
    port: int = field(default_factory=ports.choose)
    process: subprocess.Popen | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def env(self):
        """What the stack and its commands run with: none of the developer's own settings."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("VITRINA_")}
        own = {
            "VITRINA_HOME": str(self.home),
            **{
                f"VITRINA_{name}_URL": "http://127.0.0.1:1"
                for name in ("IIKO", "YOOKASSA", "OFD", "SMSC", "TELEGRAM", "MAX", "DADATA")
            },
            "VITRINA_RATE_LIMIT": "0",
        }
        return inherited | own | self.extra_env

    @property
    def saved(self):
        """The settings that the stack generated, such as VITRINA_METRICS_TOKEN."""
        return dotenv_values(self.home / "vitrina.env")

    @property
    def dsn(self):
        return self.saved["VITRINA_DATABASE_URL"]

    @property
    def output(self):
        return self._output_file.read_text()

    @property
    def _output_file(self):
        return self.home.parent / f"{self.port}.out"

    def cli(self, *args, env=None, input=None):
        arguments = list(map(str, args))
        how = {"env": self.env | (env or {}), "cwd": self.home.parent, "input": input or ""}
        if self.vitrina is VITRINA:
            return run_vitrina(arguments, **how, timeout=300)
        command = [*self.vitrina, *arguments]
        return subprocess.run(command, **how, capture_output=True, text=True, timeout=300)

    def stop(self, program):
        supervision.call(self.home, "stopProcess", program)

    def start(self, program):
        supervision.call(self.home, "startProcess", program)

    def signal(self, program, sig):
        pid = self.pid(program)
        assert pid, f"{program} is not running"
        os.kill(pid, sig)

    def pid(self, program):
        """0 while the program is not running."""
        return supervision.call(self.home, "getProcessInfo", program)["pid"]

    def log(self, program):
        return (self.home / f"logs/{program}.log").read_text()

    def __enter__(self):
        with self._output_file.open("w") as output:
            self.process = subprocess.Popen(
                [*dies_with_parent(), *self.vitrina, self.command, "--port", str(self.port)],
                env=self.env,
                cwd=self.home.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            eventually(lambda: self.process.poll() is not None or "Ctrl-C" in self.output, 600)
            assert self.process.poll() is None, "the stack did not start"
        except BaseException as error:
            self.__exit__()
            for file in [self._output_file, *self.home.glob("logs/*.log")]:
                error.add_note(f"--- {file.name}\n{file.read_text()[-2000:]}")
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(120)


@contextmanager
def running_stack(env=None, command="up", parent=None):
    """The real CLI in a new home, on a free port, with the rate limit off unless `env` sets it."""
    with tempfile.TemporaryDirectory(prefix="vitrina-", dir=parent) as folder:
        copy_migrated_home(Path(folder, "home"), command)
        with Stack(Path(folder, "home"), env or {}, command) as stack:
            yield stack
