"""Workers that die, stall or stop, a database that restarts, and messages that keep failing."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import product

import psycopg
import pytest

from tests.servers import eventually
from tests.sync.chain import CAKE, HTTP, V3, Database
from vitrina.stack import postgres

pytestmark = pytest.mark.deep


def outcomes(chain):
    """Of the menu jobs after the first."""
    return [(run["status"], run["error_code"]) for run in chain.runs("MENU")[1:]]


LOST_THEN_DONE = [("FAILED", "WORKER_LOST"), ("SUCCESS", None)]
ROUNDS = 12
LEASE = 4


@pytest.fixture
def new_worker(new_worker):
    """Only here is the lease short, since a worker that stalls for so long has its job redone."""
    return partial(new_worker, VITRINA_WORKER_LEASE=str(LEASE))


def test_a_worker_killed_during_a_download_loses_nothing(chain, new_worker):
    worker = new_worker()
    chain.iiko.reprice(CAKE, 300)
    chain.hold("MENU", V3)
    worker.kill()
    new_worker()
    chain.idle()
    assert outcomes(chain) == LOST_THEN_DONE
    chain.shows(price=30000)


def test_a_worker_killed_while_applying_applies_nothing_twice(chain, new_worker, db):
    worker = new_worker()
    chain.iiko.reprice(CAKE, 300)
    [cake] = [dish["id"] for dish in chain.imported() if dish["source_name"] == CAKE]
    with psycopg.connect(db.dsn) as obstacle:
        obstacle.execute("select from iiko_import.imported_dish where id = %s for update", [cake])
        chain.ask("MENU")
        blocked = "select 1 from pg_stat_activity where %s = any(pg_blocking_pids(pid))"
        eventually(lambda: db.rows(blocked, obstacle.info.backend_pid))
        worker.kill()
        worker.wait()
    new_worker()
    chain.idle()

    runs = chain.runs("MENU")[1:]
    assert [run["error_code"] for run in runs] == ["WORKER_LOST", None]
    assert sum(run["stats"].get("updated", 0) for run in runs) == 1
    assert db.rows("table iiko_import.staged_row") == []
    chain.shows(price=30000)


def test_sigterm_ends_the_run_and_hands_the_job_on(chain, new_worker):
    worker = new_worker(VITRINA_WORKER_LEASE="600")
    chain.iiko.reprice(CAKE, 300)
    chain.hold("MENU", V3)
    worker.terminate()
    assert worker.wait(60) == 0
    assert "Traceback" not in worker.log()
    assert outcomes(chain) == LOST_THEN_DONE[:1]

    new_worker()
    chain.idle()
    assert outcomes(chain) == LOST_THEN_DONE


def test_a_stalled_workers_old_reply_never_overwrites_a_newer_one(chain, new_worker):
    stalled = new_worker()
    chain.iiko.reprice(CAKE, 300)
    chain.hold("MENU", V3)
    stalled.send_signal(signal.SIGSTOP)
    try:
        chain.iiko.clear_faults()
        chain.iiko.reprice(CAKE, 400)
        new_worker()
        chain.idle()
    finally:
        stalled.send_signal(signal.SIGCONT)
    eventually(lambda: "job finished" in stalled.log())
    chain.idle()
    assert outcomes(chain) == LOST_THEN_DONE
    assert chain.variant()["price"] == 40000


def test_a_download_longer_than_the_lease_is_not_taken_over(chain, new_worker):
    new_worker()
    chain.hold("MENU", V3)
    time.sleep(LEASE + 1)
    chain.iiko.clear_faults()
    chain.idle()
    assert outcomes(chain) == [("SKIPPED", None)]


def test_the_worker_rides_out_a_database_restart(chain, stack, db):
    worker, iiko = stack.pid("worker"), chain.iiko
    iiko.reprice(CAKE, 300)
    chain.hold("MENU", V3)
    db.close()
    stack.stop("postgres")
    iiko.clear_faults()
    eventually(lambda: "message failed" in stack.log("worker").rpartition("iiko call")[2])
    stack.start("postgres")
    eventually(lambda: postgres.accepts(db.dsn))

    chain.idle()
    assert outcomes(chain) == LOST_THEN_DONE
    assert stack.pid("worker") == worker
    eventually(lambda: HTTP.get(f"{stack.url}/healthz").is_success)
    chain.shows(price=30000)


def test_two_workers_and_people_at_once_neither_deadlock_nor_lose_a_change(new_chain, new_worker):
    new_worker(), new_worker()
    chains = [new_chain(2).connect(method).activate() for method in ("v3", "v2")]
    db, deadlocks = chains[0].db, chains[0].stack.log("postgres").count("deadlock")
    menus = [chains[0].iiko.add_menu(), chains[0].account.menu_ids[0]]
    chains[0].run("ORGANIZATIONS")
    switch = "select iiko_import.activate_restaurant((restaurant.find_restaurant('{}')).id, '{}')"
    scripts = [
        ["select iiko_import.request_sync()"],
        ["select platform.broadcast('tick')", "select platform.broadcast('prune')"],
        ["select platform.set_setting('menu_interval', '7 days')"],
        [f"select iiko_import.configure_connection({c.id})" for c in chains],
        [switch.format(chains[0].slug, menu) for menu in menus],
    ]

    def repeat(script):
        with closing(Database(db.dsn)) as session:
            for statement in script * ROUNDS:
                session.rows(statement)
                time.sleep(0.1 / len(script))

    with ThreadPoolExecutor(len(scripts)) as threads:
        running = threads.map(repeat, scripts)
        for price, chain in product(range(1, ROUNDS + 1), chains):
            chain.iiko.reprice(CAKE, price)
            time.sleep(0.05)
        list(running)

    for chain in chains:
        chain.run("MENU")
        for slug in chain.slugs:
            chain.shows(slug, price=ROUNDS * 100)
        assert {run["error_code"] for run in chain.runs("MENU")} <= {
            None,
            "MENU_CHANGED",
            "SUPERSEDED",
        }
    assert chain.stack.log("postgres").count("deadlock") == deadlocks


@pytest.fixture
def broken_handler(db):
    db.rows("create schema trial")
    db.rows("create table trial.divisor as select 0 as n")
    db.rows(
        "create function trial.on_trial() returns void language sql"
        " as 'update trial.divisor set n = 10 / n'"
    )
    declared = db.value("select pg_get_viewdef('platform.subscription')").rstrip(";")
    declare = f"create or replace view platform.subscription as {declared}"
    db.rows(f"{declare} union all values ('trial', 'trial.on_trial')")
    yield
    db.rows(declare)
    db.rows("drop schema trial cascade")


@pytest.mark.usefixtures("broken_handler")
def test_a_message_that_keeps_failing_is_set_aside_and_can_be_retried(chain, db):
    def is_set_aside():
        db.rows("update pgmq.q_events set vt = now() where headers ? 'error'")
        return db.rows("table platform.set_aside_message")

    db.rows("select platform.publish('trial')")
    chain.iiko.reprice(CAKE, 300)
    chain.ask("MENU")
    chain.shows(price=30000)
    [message] = eventually(is_set_aside)
    assert "vitrina queue list" in chain.cli("status")
    assert "division by zero" in chain.cli("queue", "list")

    db.rows("update trial.divisor set n = 2")
    assert "Queued again: 1" in chain.cli("queue", "retry", message["id"])
    db.settle()
    assert db.value("table trial.divisor") == 5
    assert "No message" in chain.cli("queue", "retry", message["id"], status=1)


def test_a_message_that_makes_no_sense_stops_no_worker(chain, stack, db):
    worker = stack.pid("worker")
    nonsense = [None, "null", "5", "[]", '{"connection_id": "x"}', '{"connection_id": 1e30}']
    sent = db.column("select pgmq.send('menus', m) from unnest(%s::jsonb[]) m", nonsense)
    eventually(lambda: not db.rows("select 1 from pgmq.q_menus where msg_id = any(%s)", sent))
    assert chain.run("MENU")["error"] is None
    assert stack.pid("worker") == worker
