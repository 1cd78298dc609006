"""What is done to a stack under load. Each drill leaves every program able to run again."""

import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from random import Random

import httpx2
import psutil
import psycopg

from tests.drills.small_disk import SmallDisk
from tests.drills.traffic import Traffic
from tests.media import drawn
from tests.servers import VITRINA, eventually
from vitrina.demo.simulators.iiko.gateway import PATHS
from vitrina.stack import postgres, postgrest
from vitrina.stack.programs import dies_with_parent

IIKO_FAULTS = ({"status": 503, "html": True}, {"delay": 600}, {"cut_off": True})
# Most kills would otherwise meet an idle stack.
STATEMENTS = ("apply_menu", "handle_event", "save_product", "place_order", "apply_stop_lists")


def send(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@dataclass
class Faults:
    traffic: Traffic
    random: Random
    disk: SmallDisk | None = None

    def __post_init__(self):
        self.site, self.stack = self.traffic.site, self.traffic.site.stack

    def pause(self, least=0.3, most=2.5):
        time.sleep(self.random.uniform(least, most))

    def process(self, program):
        return psutil.Process(eventually(lambda: self.stack.pid(program)))

    def aim(self):
        """Gives the pid of a backend, and one in mid-write if that happens within 3 s."""
        query = "select pid from pg_stat_activity where state = 'active' and strpos(query, %s) > 0"
        statement, deadline = self.random.choice(STATEMENTS), time.monotonic() + 3
        with suppress(psycopg.OperationalError):
            while time.monotonic() < deadline:
                if pids := self.site.db.column(query, statement):
                    return pids[0]
                time.sleep(0.005)
            return self.site.db.value("select pg_backend_pid()")

    def freeze(self, program):
        parent = self.process(program)
        known = parent.children()
        self.aim()
        send([parent, *known], signal.SIGSTOP)
        # Some may have started meanwhile.
        children = parent.children()
        send(children, signal.SIGSTOP)
        return [parent, *children]

    def kill(self, program, with_children=False):
        if with_children:
            victims = self.freeze(program)
        else:
            victims = [self.process(program)]
            self.aim()
        send(reversed(victims), signal.SIGKILL)
        eventually(lambda: self.stack.pid(program) != victims[0].pid)

    def kill_a_backend(self):
        """PostgreSQL answers by ending the rest and recovering, which empties unlogged tables."""
        postmaster = self.process("postgres").pid
        recoveries = self.stack.log("postgres").count("reinitializing")
        backend = psutil.Process(eventually(self.aim))
        assert backend.ppid() == postmaster
        backend.kill()
        eventually(lambda: self.stack.log("postgres").count("reinitializing") > recoveries)

    def until_served(self):
        def is_healthy():
            with suppress(httpx2.RemoteProtocolError):
                return self.site.get("/healthz").is_success

        eventually(is_healthy)

    def until_stale(self):
        """Shows both that the fault bites, and that nginx covers for it."""
        since = len(self.traffic.caches)
        eventually(lambda: self.traffic.wrong or self.traffic.caches[since:].count("STALE") >= 4)

    @contextmanager
    def frozen(self, program):
        victims = self.freeze(program)
        try:
            yield
        finally:
            send(victims, signal.SIGCONT)

    @contextmanager
    def stopped(self, program):
        self.stack.stop(program)
        try:
            yield
        finally:
            self.stack.start(program)

    @contextmanager
    def iiko_cut_off(self, fault):
        iiko, since = self.traffic.iiko, time.time()
        for path in PATHS:
            iiko.fail(path, times=None, **fault)
        try:
            yield
            eventually(lambda: any(call.started > since for call in iiko.calls()))
        finally:
            iiko.clear_faults()

    def outlast_the_retries(self):
        """Has one upload tried seven times, without the ten seconds between them."""
        file_id, db = self.site.send(drawn.photo(32, 32)), self.site.db
        self.traffic.oracle.uploads.append(file_id)
        its = "where message = jsonb_build_object('file_id', %s::bigint)"
        attempts = set()

        def is_tried_enough():
            found = db.rows(f"select msg_id, read_ct from pgmq.q_images {its}", file_id)
            attempts.update((row["msg_id"], max(row["read_ct"], 1)) for row in found)
            db.rows(f"update pgmq.q_images set vt = now() {its} and read_ct = 0", file_id)
            return len(attempts) > 7 or not found

        eventually(is_tried_enough, 180)

    @contextmanager
    def second_worker(self):
        log = self.stack.home / "logs/second-worker.log"
        command = [*dies_with_parent(), *VITRINA, "worker"]
        with (
            log.open("w") as output,
            subprocess.Popen(command, env=self.stack.env, stderr=output) as worker,
        ):
            try:
                eventually(lambda: "job finished" in log.read_text())
                yield
                assert worker.poll() is None, log.read_text()[-3000:]
            finally:
                worker.kill()

    def until_working(self):
        """So that the next kill meets a worker at work, and not one that is starting."""
        done = self.stack.log("worker").count("job finished")
        eventually(lambda: self.stack.log("worker").count("job finished") != done)


def worker_killed(faults):
    for _ in range(4):
        faults.until_working()
        faults.pause(0, 1.5)
        faults.kill("worker", with_children=faults.random.random() < 0.5)


def postgrest_killed(faults):
    for program in ("postgrest", *postgrest.NAMES):
        faults.until_served()
        faults.pause()
        faults.kill(program)


def postgres_killed(faults):
    for with_children in faults.random.sample([True, False], 2):
        faults.until_served()
        faults.pause()
        faults.kill("postgres", with_children)


def backend_killed(faults):
    for _ in range(2):
        faults.until_served()
        faults.pause()
        faults.kill_a_backend()


def postgrest_then_postgres_down(faults):
    for programs in (postgrest.NAMES, ["postgres"]):
        faults.until_served()
        faults.pause()
        with ExitStack() as outage:
            for program in programs:
                outage.enter_context(faults.stopped(program))
            faults.until_stale()
            faults.pause(2, 3)


def postgrest_frozen(faults):
    with faults.frozen("postgrest"), faults.frozen("public-postgrest"):
        faults.until_stale()
        faults.pause(2, 5)


def postgres_frozen(faults):
    """For longer than a worker's lease."""
    with faults.frozen("postgres"):
        faults.until_stale()
        faults.pause(3, 6)


def iiko_cut_off(faults):
    for fault in faults.random.sample(IIKO_FAULTS, len(IIKO_FAULTS)):
        with faults.iiko_cut_off(fault):
            faults.pause(4, 6)


def storage_cut_off(faults):
    with faults.site.outage(at_once=True):
        faults.outlast_the_retries()


def two_workers(faults):
    """One stalls past its lease and comes back, and then each is killed."""
    with faults.second_worker():
        faults.pause(2, 4)
        with faults.frozen("worker"):
            faults.pause(5, 7)
        faults.pause(2, 3)
        faults.kill("worker")
        faults.pause()


def disk_full(faults):
    """The home fills, with `vitrina up`'s own output, until PostgreSQL has stopped for it."""

    def status():
        done = faults.stack.cli("status")
        assert "Traceback" not in done.stderr
        return done.stdout

    def is_database_down():
        faults.disk.fill()
        with suppress(psycopg.OperationalError):
            # Each needs another file of the log, and the recycled ones run out.
            faults.site.db.rows("select pg_logical_emit_message(true, '', ''), pg_switch_wal()")
        return not postgres.accepts(faults.stack.dsn)

    def log_much():
        """More lines than a pipe holds."""
        for _ in range(100):
            assert faults.site.get("/errors/" + "x" * 1000).status_code == 404

    faults.until_served()
    with faults.disk.nearly_full():
        eventually(lambda: faults.site.db.rows("table platform.disk_health")[0]["is_low"])
        assert "The disk that holds postgres" in status()
        faults.disk.fill()
        # Spelt as nobody has yet, so nginx has no copy. It is a 503 if PostgreSQL has stopped.
        slug = "".join(f"%{ord(letter):x}" for letter in faults.traffic.slugs[0])
        assert faults.site.get(f"/api/v1/menu?restaurant={slug}").status_code in (200, 503)
        # The last page of each file has room for a few lines more.
        log_much()
        eventually(is_database_down)
        log_much()
        faults.disk.fill()
        assert "The disk that holds postgres is full" in status()
    faults.until_served()
    # A reply that was being cached as the disk filled is cut off, and the last copy that nginx
    # could keep may be older than one that it passed on.
    excused = ("not served: RemoteProtocolError", "revision went back")
    eventually(lambda: "STALE" not in faults.traffic.caches[-50:])
    faults.traffic.wrong[:] = [w for w in faults.traffic.wrong if not w.startswith(excused)]
    log_much()
    assert faults.stack.log("nginx").count("x" * 1000) >= 100
    eventually(lambda: "disk" not in status())


def everything_at_once(faults):
    kills = [
        lambda: faults.kill("worker"),
        lambda: faults.kill("postgrest"),
        lambda: faults.kill("public-postgrest"),
        lambda: faults.kill("postgres", with_children=True),
    ]
    with (
        faults.second_worker(),
        faults.site.outage(at_once=True),
        faults.iiko_cut_off(faults.random.choice(IIKO_FAULTS)),
    ):
        for kill in faults.random.sample(kills, len(kills)):
            faults.pause(0.3, 1.5)
            kill()


DRILLS = [
    worker_killed,
    postgrest_killed,
    postgres_killed,
    backend_killed,
    postgrest_then_postgres_down,
    postgrest_frozen,
    postgres_frozen,
    iiko_cut_off,
    storage_cut_off,
    two_workers,
    disk_full,
    everything_at_once,
]
