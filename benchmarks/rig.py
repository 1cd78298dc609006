"""A throwaway `vitrina up` at default settings, with a simulated iiko."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import psycopg
from dotenv import dotenv_values

from vitrina.demo.simulators.iiko.views import Account
from vitrina.simulator.control import Control
from vitrina.stack import ports
from vitrina.stack.programs import dies_with_parent


@dataclass
class Rig:
    folder: Path
    env: dict[str, str]
    url: str
    dsn: str
    db: psycopg.Connection[tuple[Any, ...]]
    iiko: Control

    def value(self, query: str, *parameters: object) -> Any:
        return self.db.execute(query, parameters).fetchall()[0][0]

    def cli(self, *arguments: str, key: str = "") -> None:
        command = [sys.executable, "-m", "vitrina", *arguments]
        env = self.env | {"VITRINA_IIKO_KEY": key}
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        check(done.returncode == 0, f"vitrina {arguments[0]}: {done.stdout}{done.stderr}")

    def connect(self, key: str, menu_api: str = "v3", restaurants: int = 1) -> Account:
        """Adds the sample chain, with its restaurants as drafts."""
        account = self.iiko.add_account(key, restaurants, "chain")
        self.cli("connect", key, "--menu-api", menu_api, key=key)
        return account

    def publish(self, slug: str) -> None:
        """Opens a restaurant, and puts all of its menu on the site."""
        self.cli("activate", slug)
        self.cli("sync")
        self.publish_dishes(slug)

    def publish_dishes(self, slug: str) -> None:
        """With the free cutlery, which `bootstrap` leaves to a person."""
        self.cli("bootstrap", slug, "--publish")
        self.db.execute(
            "select catalog.set_product_status(array_agg(id), 'PUBLISHED')"
            " from catalog.product where status = 'DRAFT'"
        )
        self.wait_until_idle()

    def slug(self, organization_id: str) -> str:
        query = "select slug from restaurant.restaurant where iiko_organization_id = %s"
        return str(self.value(query, organization_id))

    def is_idle(self) -> bool:
        query = "select not exists (select from platform.pending_event where caused_at <= now())"
        return bool(self.value(query))

    def wait_until_idle(self) -> None:
        wait_for(self.is_idle, "an idle worker", 600)


def check(holds: bool, failure: str) -> None:
    """A figure counts only if the answer was right."""
    if not holds:
        raise SystemExit(f"The benchmark failed: {failure}")


def wait_for(condition: Callable[[], object], what: str, seconds: float = 180) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        check(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(0.02)


@contextmanager
def program(env: dict[str, str], is_ready: str, *arguments: str) -> Iterator[str]:
    """Runs a module, and yields the line of its output that says it is ready."""
    command = [*dies_with_parent(), sys.executable, "-um", *arguments]
    # Linux shares the processor among sessions, so each has its own, as a service does.
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            line = next((line for line in process.stdout or () if is_ready in line), "")
            check(bool(line), f"{arguments[0]} did not start")
            yield line
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def running_rig(kept: Path | None = None, **settings: str) -> Iterator[Rig]:
    """In a `kept` folder, the stack and the simulator go on from where they last stopped.

    In a setting, `{simulator}` stands for the simulator's address.
    """
    env = {name: value for name, value in os.environ.items() if not name.startswith("VITRINA_")}
    state = ["--state", str(kept / "simulator.json")] if kept else []
    with (
        nullcontext(str(kept)) if kept else TemporaryDirectory(prefix="vitrina-") as folder,
        program(env, "http://", "vitrina.simulator", "--port", "0", *state) as line,
        closing(Control(line.split()[-1])) as iiko,
    ):
        home, port = Path(folder, "home"), ports.choose()
        env |= {
            "VITRINA_HOME": str(home),
            **{f"VITRINA_{name}_URL": iiko.url for name in ("IIKO", "YOOKASSA", "OFD", "DADATA")},
            "VITRINA_TRUSTED_RECEIVERS": iiko.url,
            "VITRINA_IIKO_APP_ID": str(uuid4()),
            "VITRINA_IIKO_CLIENT_SECRET": uuid4().hex,
            # One client stands for many guests.
            "VITRINA_RATE_LIMIT_EXEMPT": ports.HOST,
            "no_proxy": ports.HOST,
            **{name: value.format(simulator=iiko.url) for name, value in settings.items()},
        }
        with program(env, "Ctrl-C", "vitrina", "up", "--port", str(port)):
            dsn = str(dotenv_values(home / "vitrina.env")["VITRINA_DATABASE_URL"])
            with psycopg.connect(dsn, autocommit=True) as db:
                db.execute("select platform.set_setting('require_image', 'false')")
                yield Rig(Path(folder), env, f"http://{ports.HOST}:{port}", dsn, db, iiko)
