"""Waits for the worker, showing progress, and says so if there is none."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

from psycopg.rows import DictRow
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from vitrina.cli.output import err
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

NGINX_CACHE_SECONDS = 1.05
WORKER_START_SECONDS = 5
SECONDS_BETWEEN_LINES = 5
LONGEST_PAUSE = timedelta(minutes=2)


def until(db: Session, what: str, progress: Callable[[], tuple[int, int]]) -> None:
    """`progress` gives how many are done, and of how many."""
    started = time.monotonic()
    columns = SpinnerColumn(), "{task.description}", MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as display:
        task, shown, next_line_at = display.add_task(what), None, started + 1
        while (state := progress())[0] < state[1]:
            display.update(task, completed=state[0], total=state[1])
            if not err.is_terminal and state != shown and time.monotonic() > next_line_at:
                err.print(f"{what}: {state[0]}/{state[1]}")
                shown, next_line_at = state, time.monotonic() + SECONDS_BETWEEN_LINES
            if time.monotonic() - started > WORKER_START_SECONDS and not value(
                db, "select is_alive from platform.process_health where process = 'worker'"
            ):
                raise UserError(
                    "No worker is running. The request is queued, and will be carried out "
                    "once `vitrina up` or `vitrina worker` is started."
                )
            time.sleep(0.05)


def for_jobs(
    db: Session, what: str, jobs: list[str], asked_at: datetime, **scope: int | None
) -> list[DictRow]:
    """The freshness of those jobs, once each has run since `asked_at`."""
    query = """
        select f.*, r.slug, f.answered_at >= %(asked_at)s is true as is_answered,
            case when l.not_before > now() + %(patience)s then l.not_before end as paused_until
        from iiko_import.freshness f join iiko_import.lane l using (connection_id, job)
        left join restaurant.restaurant r on r.id = f.restaurant_id
        where f.job = any(%(jobs)s) and f.connection_id = coalesce(%(connection)s, f.connection_id)
            and (f.restaurant_id = %(restaurant)s::bigint) is not false
        order by f.restaurant_id, f.job
    """
    parameters = {
        "connection": None,
        "restaurant": None,
        "jobs": jobs,
        "asked_at": asked_at,
        "patience": LONGEST_PAUSE,
        **scope,
    }
    rows: list[DictRow] = []
    say_once = cache(err.print)

    def progress() -> tuple[int, int]:
        rows[:] = db.execute(query, parameters).fetchall()
        for row in rows:
            if row["error_code"] == "RATE_LIMITED" and not row["is_answered"]:
                say_once("iiko is limiting calls, so this waits until it may ask again.")
            if row["paused_until"] and not row["is_answered"]:
                row["is_answered"] = True
                row["error"] = (
                    f"iiko has asked for a pause until {row['paused_until']:%H:%M:%S %Z}. "
                    "The request is queued, and will be carried out then."
                )
        return sum(row["is_answered"] for row in rows), len(rows)

    until(db, what, progress)
    return rows


def for_awaited(db: Session, what: str, jobs: list[str], restaurant: int | None) -> None:
    """For jobs that a command can do without: neither a failure nor a pause holds it up."""
    query = """
        select count(*) from iiko_import.awaited_fetch
        where job = any(%s) and (restaurant_id = %s::bigint) is not false
    """
    until(db, what, lambda: (int(not value(db, query, jobs, restaurant)), 1))


def for_pictures(db: Session, what: str, advice: str, query: str, *parameters: object) -> None:
    """The query gives `done`, `total` and any `outage` of storage, which ends the wait."""

    def progress() -> tuple[int, int]:
        row = one_row(db, query, *parameters)
        if row["outage"]:
            raise UserError(f"{row['outage']}\n{advice}")
        return row["done"], row["total"]

    until(db, what, progress)


def for_storefront(db: Session) -> None:
    """Returns once every change made so far is what nginx serves."""
    changed_at = value(db, "select now()")
    most = 0

    def progress() -> tuple[int, int]:
        nonlocal most
        query = "select count(*) as left from platform.pending_event where caused_at <= %s"
        left = value(db, query, changed_at)
        most = max(most, left)
        return most - left, most

    until(db, "Updating the storefront", progress)
    failure = value(
        db, "select min(error) from platform.set_aside_message where set_aside_at >= %s", changed_at
    )
    if failure:
        raise UserError(f"The storefront was not updated: {failure}\nSee `vitrina queue list`.")
    time.sleep(NGINX_CACHE_SECONDS)
