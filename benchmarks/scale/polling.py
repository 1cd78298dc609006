"""The real worker polls the whole chain while prices and stops change, for two cycles of menus."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import quantiles

import httpx2

from benchmarks import worker_memory
from benchmarks.report import Figure
from benchmarks.rig import Rig, check
from benchmarks.scale import usage
from benchmarks.scale.chain import Place
from benchmarks.scale.kitchens import Kitchens

STOP_TARGET_S, PATIENCE_S = 2, 900
# A cycle keeps up if no poll comes more than this share of its period late.
SLACK = 0.1
SETTINGS = {"MENU": "menu_interval", "STOP_LIST": "stop_list_interval"}
QUEUES = ["menus", "stop_lists", "urgent_events", "events"]


@dataclass
class Watch:
    """The longest gaps and waits since the last `figures`, from a look every second."""

    rig: Rig
    polled_at: dict[tuple[str, int], datetime] = field(default_factory=dict)
    longest: dict[str, float] = field(default_factory=dict)

    def look(self) -> None:
        query = """
            select job, restaurant_id, last_success_at, now() from iiko_import.sync_state
            where job = any(%s)
        """
        for job, id, success, now in self.rig.db.execute(query, [list(SETTINGS)], binary=True):
            before = self.polled_at.get((job, id), success)
            self.polled_at[job, id] = success
            self._note(job, max(success - before, now - success))
        query = "select q, platform.queue_age(q) from unnest(%s::text[]) q"
        for queue, age in self.rig.db.execute(query, [QUEUES]):
            self._note(queue, age)

    def has_every_menu(self, since: datetime) -> bool:
        """Whether each was asked for after this moment, and what followed from it is done."""
        query = """
            select not exists (select from iiko_import.menu_state where asked_at < %s)
                and not exists (
                    select from platform.pending_event where caused_at < now() - interval '2 s'
                )
        """
        return bool(self.rig.value(query, since))

    def figures(self, periods: dict[str, int]) -> list[Figure]:
        longest, self.longest = self.longest, {}
        gaps = [
            Figure(f"longest gap between {name}", "s", [longest[job]], round(target, 1))
            for job, name in (("MENU", "menus"), ("STOP_LIST", "stop lists"))
            for target in [periods[job] * (1 + SLACK)]
        ]
        return gaps + [Figure(f"longest wait in {q}", "s", [longest[q]]) for q in QUEUES]

    def _note(self, name: str, span: timedelta) -> None:
        self.longest[name] = max(self.longest.get(name, 0), span.total_seconds())


def run(rig: Rig, places: list[Place], share: float) -> list[Figure]:
    """A `share` of the full chain has periods as much shorter, and so the same load."""
    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        kitchens, watch = Kitchens(rig, guest, places), Watch(rig)
        kitchens.tell_simulator()
        periods = _start(rig, share)
        figures = []
        for name, parses_all in (("after an upgrade", True), ("steady", False)):
            for figure in _cycle(rig, kitchens, watch, periods, parses_all):
                figure.name = f"{name}: {figure.name}"
                figures.append(figure)
        rig.wait_until_idle()
        kitchens.check_menus()
    return [*figures, Figure("worker's peak RSS", "MB", [worker_memory.peak_megabytes(rig)])]


def _start(rig: Rig, share: float) -> dict[str, int]:
    """Puts every job back on the schedule, as after an upgrade. Gives the periods.

    Every menu is then parsed, as by the nightly pass, and every snapshot is built again besides.
    """
    query = "select extract(epoch from period)::integer from iiko_import.job where job = %s"
    periods = {job: round(rig.value(query, job) * share) for job in SETTINGS}
    if share != 1:
        for job, key in SETTINGS.items():
            rig.value("select platform.set_setting(%s, %s)", key, f"{periods[job]} seconds")
        rig.wait_until_idle()
    # The nightly pass must not strike in the second cycle.
    rig.db.execute("""
        select platform.set_setting('full_import_at', to_char(local_time, 'HH24:MI'))
        from restaurant.restaurant r, timezone(r.timezone, now()) local_time where r.id = 1;
        select platform.broadcast('upgraded');
        update iiko_import.sync_state s
        set due_at = iiko_import.next_turn_at(j.period, w.spread_key),
            last_success_at = clock_timestamp()
        from iiko_import.planned_fetch w join iiko_import.job j using (job) where w.id = s.id;
        select iiko_import.on_tick();
    """)
    return periods


def _cycle(
    rig: Rig, kitchens: Kitchens, watch: Watch, periods: dict[str, int], parses_all: bool
) -> list[Figure]:
    query = "select array(select restaurant_id from iiko_import.imported_dish where state <> 'OK')"
    recovering, unchanged_at = rig.value(query), rig.value("select now()")
    repriced = [place.n for place in kitchens.reprice(len(kitchens.places) // 100)]
    since, started = rig.value("select now()"), time.monotonic()
    cpu, stored = usage.cpu_seconds(rig), usage.megabytes(rig)
    # Polling must have time to find these before the menus are checked.
    quiet_until = periods["MENU"] - 1.5 * periods["STOP_LIST"]
    period, stops = periods["MENU"], []
    with ThreadPoolExecutor(16) as guests:
        while (took := time.monotonic() - started) < period or not watch.has_every_menu(since):
            check(took < PATIENCE_S, "gave up waiting for a cycle of menus")
            stops.append(guests.submit(kitchens.time_stop, *kitchens.choose_stop()))
            if took < quiet_until:
                kitchens.change_quietly()
            watch.look()
            # Stops then fall anywhere in the second for which nginx keeps a menu.
            time.sleep(kitchens.random.uniform(0.5, 1.5))
        cpu = {name: used - cpu[name] for name, used in usage.cpu_seconds(rig).items()}
        stored = {name: total - stored[name] for name, total in usage.megabytes(rig).items()}
    watch.look()
    parsed = [place.n for place in kitchens.places] if parses_all else repriced
    _check_imports(rig, unchanged_at, set(parsed), {*repriced, *recovering})
    latencies = [stop.result() for stop in stops]
    p99 = quantiles(latencies, n=100, method="inclusive")[-1]
    return [
        Figure("the cycle's length", "s", [took]),
        *watch.figures(periods),
        Figure("a webhook's stop live", "s", latencies, STOP_TARGET_S, limit=True),
        Figure("the same, 99th percentile", "s", [p99]),
        *(Figure(f"CPU of {name}", "% of a core", [100 * s / took]) for name, s in cpu.items()),
        *(Figure(name, "MB", [grown]) for name, grown in stored.items()),
    ]


def _check_imports(rig: Rig, since: datetime, parsed: set[int], changed: set[int]) -> None:
    """No job failed, the right menus were parsed, and a copy's rows were the simulator's."""
    query = (
        "select min(platform.say(error)) from iiko_import.sync_run"
        " where status = 'FAILED' and started_at > %s"
    )
    failure = rig.value(query, since)
    check(failure is None, f"a job failed with {failure}")
    query = """
        select restaurant_id,
            bool_or(statistics @? '$.* ? (@.created > 0 || @.updated > 0 || @.missing > 0)')
        from iiko_import.import_run where finished_at > %s and statistics ? 'dishes' group by 1
    """
    wrote = dict(rig.db.execute(query, [since]).fetchall())
    check(set(wrote) == parsed, f"{len(wrote)} menus were parsed, and not {len(parsed)}")
    check({id for id in wrote if wrote[id]} == changed, "the wrong menus were changed")
