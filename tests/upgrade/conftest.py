"""Each release stores a business once. Today's code then opens its home, and its backup."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.contract import documents, replies
from tests.media import drawn
from tests.media.site import Site
from tests.messages.chats import received
from tests.servers import Stack, eventually
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import CAKE, Database
from tests.upgrade import answers, releases, rows
from tests.upgrade.business import Business, Json
from vitrina.demo.simulators.messages import credentials
from vitrina.simulator.control import Control


@dataclass
class InFlight:
    """Work that was under way when the release stopped, or took its backup."""

    cooking: Json
    sending: Json
    upload_id: int
    phone: str


@dataclass
class Stored:
    business: Business
    answers: dict[str, Json]
    pictures: dict[str, bytes]
    rows: rows.Tables
    documents: dict[str, Json]
    backup: Path
    in_flight: dict[str, InFlight]


@dataclass
class Upgraded:
    way: str
    business: Business
    in_flight: InFlight
    # Both as they were before any test could change them.
    rows: rows.Tables
    answers: dict[str, Json]


@pytest.fixture(scope="package")
def iiko() -> Iterator[Control]:
    with simulator() as control:
        yield control


@pytest.fixture(scope="package")
def env(iiko: Control) -> dict[str, str]:
    return {
        **{f"VITRINA_{service}_URL": iiko.url for service in ("IIKO", "YOOKASSA", "OFD")},
        **credentials.environment(iiko.url),
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
        # So that a message which the release had just taken soon comes back.
        "VITRINA_WORKER_LEASE": "4",
        "no_proxy": "127.0.0.1",
    }


def stop_with_work_in_flight(business: Business, dish: str, phone: str) -> InFlight:
    cooking = business.cooking_order()
    business.come_to_rest()
    business.site.stack.stop("worker")
    business.guest.call("request_code", phone=phone)
    return InFlight(cooking, business.order(dish), business.site.send(drawn.photo(48, 48)), phone)


@pytest.fixture(scope="package", params=releases.RELEASES)
def stored(request: pytest.FixtureRequest, iiko: Control, env: dict[str, str]) -> Iterator[Stored]:
    with tempfile.TemporaryDirectory(prefix="vitrina-") as name:
        folder = Path(name)
        (folder / "release").mkdir()
        vitrina = releases.install(request.param, folder / "release")
        with (
            replies.unchecked(),
            Stack(folder / "home", env, vitrina=vitrina) as stack,
            closing(Database(stack.dsn)) as db,
        ):
            site = Site(stack, db, None)
            business = Business.open(site, iiko)
            business.come_to_rest()
            said = answers.read(business)
            pictures = {row["url"]: site.get(row["url"]).content for row in said["renditions"]}
            tables = rows.read(db)
            promised = {api: site.get(f"{root}/").json() for api, root in documents.ROOTS.items()}

            at_backup = stop_with_work_in_flight(business, CAKE, "+79125550002")
            site.cli("backup", folder / "backup.zip")
            # The old machine goes on after its backup, and sends what waits in it.
            stack.start("worker")
            business.guest.sees(at_backup.sending, "ACCEPTED")
            eventually(lambda: received(iiko, "SMS", at_backup.phone))
            site.finished(at_backup.upload_id)
            at_stop = stop_with_work_in_flight(business, "Маргарита", "+79125550003")
        in_flight = {"backup": at_backup, "home": at_stop}
        yield Stored(business, said, pictures, tables, promised, folder / "backup.zip", in_flight)


@pytest.fixture(scope="package", params=["home", "backup"])
def upgraded(
    request: pytest.FixtureRequest, stored: Stored, env: dict[str, str]
) -> Iterator[Upgraded]:
    way, old = request.param, stored.business.site.stack
    home = old.home if way == "home" else old.home.with_name("restored")
    stack = Stack(home, env, port=old.port)
    if way == "backup":
        # As docs/dba/backups.md says.
        stack.home.mkdir(mode=0o700)
        shutil.copy(old.home / "vitrina.env", stack.home)
        done = stack.cli("restore", stored.backup)
        assert done.returncode == 0, done.stderr
    with stack, closing(Database(stack.dsn)) as db:
        business = stored.business.moved_to(stack, db)
        # The first tick fetches the zones. Waiting for it leaves nothing to when that comes.
        eventually(lambda: db.rows("select 1 from iiko_import.delivery_zone limit 1"), 150)
        db.settle()
        tables = rows.read(db)
        business.refresh_sessions()
        yield Upgraded(way, business, stored.in_flight[way], tables, answers.read(business))


@pytest.fixture
def business(upgraded: Upgraded) -> Business:
    return upgraded.business
