"""Starting a stack, in order."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from vitrina.database import sessions
from vitrina.database.migrate import migrate
from vitrina.stack import demo, environment, nginx, ports, postgres, postgrest
from vitrina.stack.home import Kind, State, locked, read_state
from vitrina.stack.programs import dies_with_parent
from vitrina.stack.supervision import Program, supervising

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run(home: Path, kind: Kind, port: int, database_listen: str | None = None) -> None:
    """Serves until a stop signal, and returns when every program has stopped."""
    url = f"http://{ports.HOST}:{port}"
    with until_stopped(), locked(home) as lock:
        state = read_state(home, kind)
        ports.require_free(port)
        shared = _share_database(state, database_listen) if database_listen else {}
        environment.assign_ports(state, port)
        panel_port = ports.choose(taken={port, *state.ports.values()})
        cluster = postgres.Cluster(home / "postgres", postgres.find_programs(home / "postgres"))
        env = environment.prepare(home, state, demo.settings(home, state) if kind == "demo" else {})
        # Stopped in the reverse order, so the database goes last.
        programs = [
            Program("postgres", cluster.command(state.ports["postgres"], shared), "INT"),
            *postgrest.programs(state.ports, env),
            *([demo.simulator(state), demo.panel(panel_port)] if kind == "demo" else []),
            Program("worker", [*dies_with_parent(), sys.executable, "-Pm", "vitrina", "worker"]),
            nginx.program(),
        ]
        dsn = env["VITRINA_DATABASE_URL"]
        nginx.configure(home, env, port, state.ports["postgrest"], state.ports["compressor"])
        if kind == "demo":
            nginx.add_demo_panel(home, panel_port)

        print(f"Starting in {home}", flush=True)
        cluster.prepare(state.owner_password)
        with supervising(home, programs, env, lock) as supervisor:
            supervisor.start("postgres")
            supervisor.wait_for("postgres", lambda: postgres.accepts(dsn))
            migrate(dsn)
            sessions.check_master_key(dsn, env["VITRINA_MASTER_KEY"])
            postgres.set_authenticator_password(dsn, state.authenticator_password)

            supervisor.start(*postgrest.NAMES)
            if kind == "demo":
                supervisor.start("simulator")
                supervisor.start("panel")
                supervisor.wait_for("simulator", lambda: ports.is_open(state.ports["simulator"]))
            supervisor.start("worker")
            if kind == "demo" and not state.seeded:
                supervisor.wait_for("worker")
                demo.seed(env)
                state.seeded = True
                state.save(home)
            logins = {}
            if kind == "demo":
                demo.register_webhook(url, env)
                logins = demo.logins(home, env)
                supervisor.wait_for("panel", lambda: ports.is_open(panel_port))

            # Last, so that a 200 from /healthz means that the demo has its menus too.
            supervisor.start("nginx")
            supervisor.wait_for("postgrest", lambda: _is_healthy(url))
            supervisor.wait_for("worker")
            _announce(home, url, demo.addresses(url, env) if kind == "demo" else {}, logins)
            supervisor.watch()


def _share_database(state: State, address: str) -> dict[str, str]:
    """PostgreSQL's settings for other hosts to reach it, on a port that they can rely on."""
    setting = "VITRINA_DATABASE_LISTEN"
    host, port = ports.private_address(address, setting)
    hosts = sorted({ports.HOST, host})
    for each in hosts:
        ports.require_free(port, each, setting)
    state.ports["postgres"] = port
    return {"listen_addresses": ",".join(hosts)}


def _is_healthy(url: str) -> bool:
    try:
        return httpx.get(f"{url}/healthz", trust_env=False, verify=False).is_success
    except httpx.TransportError:
        return False


def _announce(home: Path, url: str, demo_addresses: dict[str, str], logins: dict[str, str]) -> None:
    lines = {
        "Site": f"{url}/",
        "Admin app": f"{url}/admin/",
        "Restaurants": f"{url}/api/v1/restaurants",
        **(demo_addresses or {"Menu": f"{url}/api/v1/menu?restaurant=SLUG"}),
        "API reference": f"{url}/api/docs",
        "Health": f"{url}/healthz",
        "Logs": str(home / "logs"),
    }
    staff = f"Sign in to the admin app as:\n\n{_table(logins)}\n" if logins else ""
    print(f"\nVitrina is running.\n\n{_table(lines)}\n{staff}Ctrl-C stops it.", flush=True)


def _table(lines: dict[str, str]) -> str:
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
