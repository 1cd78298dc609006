"""Starting a stack, in order."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from vitrina.database import sessions
from vitrina.database.migrate import migrate, require_fit_server
from vitrina.errors import UserError
from vitrina.settings import Settings
from vitrina.stack import (
    checkup,
    environment,
    heartbeat,
    nginx,
    ports,
    postgres,
    postgrest,
    systemd,
)
from vitrina.stack.home import State, locked, read_state
from vitrina.stack.programs import dies_with_parent
from vitrina.stack.supervision import Program, Supervisor, supervising

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass
class Stack:
    """A home that is configured, with none of its programs started yet."""

    home: Path
    state: State
    env: dict[str, str]
    # None when the database is not the stack's own.
    cluster: postgres.Cluster | None
    postgres_settings: dict[str, str]

    @property
    def url(self) -> str:
        return f"http://{ports.HOST}:{self.state.ports['public']}"


def run(settings: Settings, port: int) -> None:
    """Serves until a stop signal, and returns when every program has stopped."""
    home, listen = settings.home.expanduser().absolute(), settings.database_listen
    with until_stopped(), locked(home) as lock:
        state = read_state(home, "up")
        ports.require_free(port)
        external_url = _choose_database(settings, state)
        shared = _share_database(state, listen) if listen else {}
        environment.assign_ports(state, port)
        stack = configure(home, state, {}, shared, external_url)
        with starting(stack, lock) as supervisor:
            start_worker(stack, supervisor)
            open_to_visitors(stack, supervisor)
            announce(stack, {"Menu": f"{stack.url}/api/v1/menu?restaurant=SLUG"})
            systemd.say_ready()
            supervisor.watch()


def configure(
    home: Path,
    state: State,
    fixed_env: dict[str, str],
    postgres_settings: dict[str, str],
    external_url: str | None = None,
) -> Stack:
    data = home / "postgres"
    cluster = None if external_url else postgres.Cluster(data, postgres.find_programs(data))
    env = environment.prepare(home, state, fixed_env, external_url)
    nginx.configure(home, env, *(state.ports[n] for n in ("public", "postgrest", "compressor")))
    return Stack(home, state, env, cluster, postgres_settings)


@contextmanager
def starting(stack: Stack, lock: int, *extra: Program) -> Iterator[Supervisor]:
    """Yields with the database migrated and PostgREST started. The caller starts the rest."""
    state, env, dsn = stack.state, stack.env, stack.env["VITRINA_DATABASE_URL"]
    # Stopped in the reverse order, so the database goes last.
    programs = [
        *postgrest.programs(state.ports, env),
        *extra,
        Program("worker", [*dies_with_parent(), sys.executable, "-Pm", "vitrina", "worker"]),
        nginx.program(),
    ]
    print(f"Starting in {stack.home}", flush=True)
    if stack.cluster:
        stack.cluster.prepare(state.owner_password)
        server = stack.cluster.command(state.ports["postgres"], stack.postgres_settings)
        programs.insert(0, Program("postgres", server, "INT"))
    with supervising(stack.home, programs, env, lock) as supervisor:
        if stack.cluster:
            supervisor.start("postgres")
            supervisor.wait_for("postgres", lambda: postgres.accepts(dsn))
        migrate(dsn)
        sessions.check_master_key(dsn, env["VITRINA_MASTER_KEY"])
        postgres.set_authenticator_password(dsn, state.authenticator_password)
        supervisor.start(*postgrest.NAMES)
        yield supervisor


def start_worker(stack: Stack, supervisor: Supervisor) -> None:
    """Until it is heard, guests could not sign in, and commands would say that no worker runs."""
    supervisor.start("worker")
    supervisor.wait_for("worker", lambda: heartbeat.is_heard(stack.env["VITRINA_DATABASE_URL"]))


def open_to_visitors(stack: Stack, supervisor: Supervisor) -> None:
    supervisor.start("nginx")
    supervisor.wait_for("postgrest", lambda: not checkup.health_fault(f"{stack.url}/healthz"))


def _choose_database(settings: Settings, state: State) -> str | None:
    """None for the stack's own. Another is tried first, so that a wrong address is never saved."""
    if external_url := postgres.external_url(settings):
        if settings.database_listen:
            raise UserError(
                "VITRINA_DATABASE_LISTEN shares the stack's own database, and "
                "VITRINA_DATABASE_URL names another. Set only one of them."
            )
        require_fit_server(external_url)
    elif settings.database_url and state.owner_password not in settings.dsn():
        print(
            "VITRINA_DATABASE_URL is not used: this home has a database of its own, or that is "
            "another stack's address. For a managed database, start in a new VITRINA_HOME.",
            flush=True,
        )
    return external_url


def _share_database(state: State, address: str) -> dict[str, str]:
    """PostgreSQL's settings for other hosts to reach it, on a port that they can rely on."""
    setting = "VITRINA_DATABASE_LISTEN"
    host, port = ports.private_address(address, setting)
    hosts = sorted({ports.HOST, host})
    for each in hosts:
        ports.require_free(port, each, setting)
    state.ports["postgres"] = port
    return {"listen_addresses": ",".join(hosts)}


def announce(stack: Stack, addresses: dict[str, str], postscript: str = "") -> None:
    url = stack.url
    lines = {
        "Site": f"{url}/",
        "Admin app": f"{url}/admin/",
        "Restaurants": f"{url}/api/v1/restaurants",
        **addresses,
        "API reference": f"{url}/api/docs",
        "Health": f"{url}/healthz",
        "Logs": str(stack.home / "logs"),
    }
    print(f"\nVitrina is running.\n\n{table(lines)}\n{postscript}Ctrl-C stops it.", flush=True)


def table(lines: dict[str, str]) -> str:
    width = max(map(len, lines))
    return "".join(f"  {name:{width}}  {text}\n" for name, text in lines.items())


@contextmanager
def until_stopped() -> Iterator[None]:
    def stop(*_: object) -> None:
        # A second signal must not cut the shutdown short.
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in STOP_SIGNALS:
        # nohup asks, by ignoring it, that a hangup stop nothing.
        if (number, signal.getsignal(number)) != (signal.SIGHUP, signal.SIG_IGN):
            signal.signal(number, stop)
    with suppress(KeyboardInterrupt):
        yield
