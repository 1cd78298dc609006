"""One stack and one simulator for all these tests, and an iiko account for each."""

from contextlib import ExitStack, closing

import pytest

from tests.orders.guests import Guest
from tests.servers import eventually, running_stack
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import MASTER_KEY, Chain, Database
from vitrina.demo.simulators.messages import credentials


@pytest.fixture(scope="session")
def iiko():
    with simulator() as control:
        yield control


@pytest.fixture(scope="session")
def stack(iiko):
    env = {
        **credentials.environment(iiko.url),
        "VITRINA_IIKO_URL": iiko.url,
        "VITRINA_YOOKASSA_URL": iiko.url,
        "VITRINA_YOOKASSA_TIMEOUT": "2",
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
        "VITRINA_MASTER_KEY": MASTER_KEY,
        "VITRINA_IIKO_TIMEOUT": "2",
        "VITRINA_WORKER_LEASE": "4",
        "no_proxy": "127.0.0.1",
    }
    with running_stack(env) as running:
        yield running


@pytest.fixture(scope="session")
def db(stack, iiko):
    settings = {
        "require_image": "false",
        **{f"{job}_interval": "7 days" for job in ("directory", "menu", "stop_list")},
        "order_poll_interval": "1 second",
        "guest_open_orders": "1000",
        "guest_daily_orders": "1000",
    }
    with closing(Database(stack.dsn)) as database:
        for setting in settings.items():
            database.rows("select platform.set_setting(%s, %s)", *setting)
        with closing(Chain(stack, database, iiko)) as first:
            first.connect().activate().cli("bootstrap", first.slug, "--publish")
        yield database


@pytest.fixture
def new_chain(stack, db, iiko):
    """Makes an account whose restaurants take orders."""

    def make(restaurants=1, **delivery):
        chain = chains.enter_context(closing(Chain(stack, db, iiko, restaurants)))
        chain.iiko.delivery(chain.organization, **delivery)
        chain.connect().activate()
        db.rows(
            """select ordering.configure(id, '{"is_enabled": true}') from restaurant.restaurant
               where iiko_connection_id = %s""",
            chain.id,
        )
        chain.idle()
        return chain

    with ExitStack() as chains:
        yield make


@pytest.fixture(scope="session")
def guest(stack, db, iiko):
    eventually(lambda: db.value("select platform.has_provider('SMS')"))
    return Guest(stack.url, iiko.url, "+79125550001")
