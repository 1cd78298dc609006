"""What the demo adds to a stack: a simulated iiko, and a chain imported from it."""

import os
import sys
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from dotenv import dotenv_values
from pydantic import SecretStr

from vitrina.assets import ASSETS
from vitrina.cli import app, waiting
from vitrina.database import sessions
from vitrina.demo import guests, losses, promotions, receiver, sales, shop, staff
from vitrina.demo.simulators.messages import credentials
from vitrina.errors import UserError
from vitrina.settings import Settings
from vitrina.stack import environment, ports
from vitrina.stack import run as stacks
from vitrina.stack.home import State, locked, new_secret, read_state
from vitrina.stack.ports import HOST
from vitrina.stack.programs import dies_with_parent
from vitrina.stack.supervision import Program

RESTAURANTS = 3
# The status into which Typer turns a stop signal.
INTERRUPTED = 130


def run(home: Path, port: int) -> None:
    """Serves until a stop signal, and returns when every program has stopped."""
    with stacks.until_stopped(), locked(home) as lock:
        state = read_state(home, "demo")
        ports.require_free(port)
        environment.assign_ports(state, port, "simulator", "panel")
        stack = stacks.configure(home, state, settings(home, state), {})
        route_to_panel(home, state.ports["panel"])
        with stacks.starting(stack, lock, simulator(state), panel(state)) as supervisor:
            supervisor.start("simulator", "panel")
            supervisor.wait_for("simulator", lambda: ports.is_open(state.ports["simulator"]))
            stacks.start_worker(stack, supervisor)
            is_new = not state.seeded
            if is_new:
                seed(stack.env)
                state.seeded = True
                state.save(home)
            register_webhook(stack.url, stack.env)
            with _connect(stack.env) as db:
                receiver.register(db, stack.env["VITRINA_IIKO_URL"], is_new)
            shop.send_notifications(stack.env["VITRINA_YOOKASSA_URL"], stack.url)
            sign_in = f"Sign in to the admin app as:\n\n{stacks.table(logins(home, stack.env))}\n"
            supervisor.wait_for("panel", lambda: ports.is_open(state.ports["panel"]))

            # Last, so that a 200 from /healthz means that the demo has its menus too.
            stacks.open_to_visitors(stack, supervisor)
            stacks.announce(stack, addresses(stack.url, stack.env), sign_in)
            supervisor.watch()


def simulator(state: State) -> Program:
    options = [
        *("--port", str(state.ports["simulator"])),
        *("--restaurants", str(RESTAURANTS)),
        *("--state", "simulator.json"),
    ]
    command = [*dies_with_parent(), sys.executable, "-Pm", "vitrina.simulator", *options]
    return Program("simulator", command)


def panel(state: State) -> Program:
    port = state.ports["panel"]
    command = [*dies_with_parent(), sys.executable, "-Pm", "vitrina.demo.panel", str(port)]
    return Program("panel", command)


def route_to_panel(home: Path, port: int) -> None:
    """Routes /demo/ to the panel, and serves the storefront's page that has it."""
    route = (ASSETS / "deploy/nginx/demo.conf.template").read_text()
    (home / "nginx/demo.conf").write_text(route.replace("${PANEL}", f"{HOST}:{port}"))
    site = home / "nginx/apps/storefront"
    (site / "demo/index.html").replace(site / "index.html")


def settings(home: Path, state: State) -> dict[str, str]:
    """They replace the user's own, so that no real key or address is ever used."""
    saved = dotenv_values(home / "vitrina.env")
    simulator = f"http://{HOST}:{state.ports['simulator']}"
    key = saved.get("VITRINA_IIKO_KEY") or uuid.uuid4().hex
    own_receivers = os.environ.get("VITRINA_TRUSTED_RECEIVERS", "")
    return {
        **{f"VITRINA_{name}_URL": simulator for name in ("IIKO", "YOOKASSA", "OFD", "DADATA")},
        **credentials.environment(simulator),
        "VITRINA_TRUSTED_RECEIVERS": f"{simulator},{own_receivers}",
        "VITRINA_IIKO_KEY": key,
        "VITRINA_DADATA_KEY": key,
        "VITRINA_IIKO_APP_ID": saved.get("VITRINA_IIKO_APP_ID") or str(uuid.uuid4()),
        "VITRINA_IIKO_CLIENT_SECRET": saved.get("VITRINA_IIKO_CLIENT_SECRET") or new_secret(),
        # A proxy in the user's environment could not reach the simulator.
        "no_proxy": HOST,
    }


def seed(env: dict[str, str]) -> None:
    """Runs the commands that a new user would. Safe to repeat after an interruption."""
    _vitrina(env, "connect", "demo")
    for slug in _slugs(env, "DRAFT"):
        _vitrina(env, "activate", slug)
    _vitrina(env, "sync")
    configured_at = datetime.now(UTC)
    _configure(env)
    # The catalog is the chain's, and the sample's restaurants have the same dishes.
    first = _slugs(env, "ACTIVE")[0]
    _vitrina(env, "bootstrap", first)
    _curate(env)
    _vitrina(env, "bootstrap", first, "--publish")
    _open_shop(env, configured_at)
    with _connect(env) as db:
        promotions.add(db)
        sales.add(db)
        guests.add(db)
        losses.add(db)


def register_webhook(url: str, env: dict[str, str]) -> None:
    """On every start, as the port may have changed."""
    # Whoever tries the demo may have closed its restaurants. The command says so, and it goes on.
    with suppress(UserError):
        _vitrina(env, "webhook", "demo", url, "--replace")


def logins(home: Path, env: dict[str, str]) -> dict[str, str]:
    with _connect(env) as db:
        return staff.logins(db, home)


def addresses(url: str, env: dict[str, str]) -> dict[str, str]:
    menus = {
        f"Menu of {slug}": f"{url}/api/v1/menu?restaurant={slug}" for slug in _slugs(env, "ACTIVE")
    }
    return {**menus, "iiko simulator": env["VITRINA_IIKO_URL"]}


def _configure(env: dict[str, str]) -> None:
    with _connect(env) as db:
        db.execute(
            "select ordering.configure(id, jsonb_build_object('is_enabled', true))"
            " from restaurant.restaurant order by id"
        )
        db.execute(
            "update restaurant.restaurant set phone = '+7495000000' || id where phone is null"
        )
        # The panel's one import is then enough to raise an incident.
        db.execute("select platform.set_setting('missing_grace_imports', '1')")


def _open_shop(env: dict[str, str], configured_at: datetime) -> None:
    with _connect(env) as db:
        waiting.for_jobs(db, "Fetching payment types", ["ORDER_TERMS"], configured_at)
        shop.open_shop(db, env["VITRINA_IIKO_KEY"])


def _curate(env: dict[str, str]) -> None:
    # Imported here, as only a first start needs Pillow.
    from vitrina.demo import catalog

    print("\nAdding banners, badges and tags", flush=True)
    with _connect(env) as db:
        catalog.curate(db)


def _slugs(env: dict[str, str], status: str) -> list[str]:
    query = "select slug from restaurant.restaurant where status = %s order by id"
    with _connect(env) as db:
        return [row["slug"] for row in db.execute(query, [status])]


def _connect(env: dict[str, str]) -> sessions.Session:
    dsn, key = SecretStr(env["VITRINA_DATABASE_URL"]), SecretStr(env["VITRINA_MASTER_KEY"])
    return sessions.connect(Settings(database_url=dsn, master_key=key), "demo")


def _vitrina(env: dict[str, str], *arguments: str) -> None:
    """In this process, as a new one would spend a second on its imports."""
    shown = " ".join(["vitrina", *arguments])
    print(f"\n$ {shown}", flush=True)
    os.environ.update(env)
    status = app(list(arguments), prog_name="vitrina", standalone_mode=False)
    if status == INTERRUPTED:
        raise KeyboardInterrupt
    if status:
        raise UserError(f"`{shown}` failed. The logs are in {env['VITRINA_HOME']}/logs.")
