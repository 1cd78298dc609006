"""One stack and one simulator for all these tests, and an iiko account for each."""

import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.servers import eventually, running_stack
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import MASTER_KEY, Chain, Database
from vitrina.stack.programs import dies_with_parent


@pytest.fixture(scope="session")
def iiko():
    with simulator(VITRINA_IIKO_APP_ID=APP_ID, VITRINA_IIKO_CLIENT_SECRET=SECRET) as control:
        yield control


@pytest.fixture(scope="session")
def stack(iiko, tmp_path_factory):
    env = {
        "VITRINA_IIKO_URL": iiko.url,
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
        "VITRINA_MASTER_KEY": MASTER_KEY,
        "VITRINA_IIKO_RETRY_DELAY": "0.02",
        "VITRINA_IIKO_MAX_REPLY_MB": "2",
        "VITRINA_IIKO_REPLY_FOLDER": str(tmp_path_factory.mktemp("replies")),
        "VITRINA_IIKO_REPLIES_KEPT": "3",
        "no_proxy": "127.0.0.1",
    }
    with running_stack(env) as running:
        yield running


@pytest.fixture(scope="session")
def db(stack, iiko):
    """The catalog is published, and the schedule so slow that only tests cause calls."""
    with closing(Database(stack.dsn)) as database:
        for job in ("directory", "menu", "stop_list"):
            database.rows("select platform.set_setting(%s, '7 days')", f"{job}_interval")
        database.rows("select platform.set_setting('require_image', 'false')")
        with closing(Chain(stack, database, iiko)) as first:
            first.connect().activate().cli("bootstrap", first.slug, "--publish")
        yield database


@pytest.fixture
def new_chain(stack, db, iiko):
    """Makes iiko accounts that are not connected yet."""
    with ExitStack() as chains:
        yield lambda *args, **options: chains.enter_context(
            closing(Chain(stack, db, iiko, *args, **options))
        )


@pytest.fixture
def chain(new_chain):
    """One active restaurant, imported and served."""
    return new_chain().connect().activate()


@pytest.fixture
def setting(db):
    """Changes settings for one test."""

    def put(key, value):
        db.rows("select platform.set_setting(%s, %s)", key, value)
        db.settle()

    with ExitStack() as undo:

        def change(key, value):
            undo.callback(put, key, db.value("select platform.setting_value(%s)", key))
            put(key, value)

        yield change


@pytest.fixture
def new_worker(stack, tmp_path):
    """Starts `vitrina worker` with further settings, in place of the stack's own."""
    started = []

    def start(**env):
        log = tmp_path / f"worker-{len(started)}.log"
        with log.open("w") as output:
            command = [*dies_with_parent(), *stack.vitrina, "worker"]
            worker = subprocess.Popen(command, env=stack.env | env, stderr=output)
        started.append(worker)
        worker.log = log.read_text
        eventually(lambda: "worker started" in worker.log())
        return worker

    stack.stop("worker")
    yield start
    for worker in started:
        worker.terminate()
        worker.wait()
    stack.start("worker")
