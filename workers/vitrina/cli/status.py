"""Commands that show how synchronisation is going."""

from typing import Annotated

import psycopg
import typer

from vitrina import settings
from vitrina.cli.output import ago, say, table
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.errors import UserError

PROBLEMS = """
    select subject, message from platform.problem
    union all
    select 'replica ' || name, case
        when is_streaming then format('It is %s behind.', date_trunc('second', replay_lag))
        else 'It is not following the primary, which keeps WAL and dead rows for it.'
    end from platform.replica where not is_streaming or replay_lag > '5 seconds'
    union all
    select subject, message from customer.problem
    union all
    select 'connection ' || k.name, p.message
    from iiko_import.connection_problem p join franchise.iiko_connection k on k.id = p.connection_id
    union all
    select r.slug, p.message
    from iiko_import.restaurant_problem p join restaurant.restaurant r on r.id = p.restaurant_id
    union all
    select r.slug, p.message
    from ordering.problem p join restaurant.restaurant r on r.id = p.restaurant_id
"""
WAITING = """
    select (select count(*) from catalog.binding_incident where status = 'OPEN') as incidents,
        (select count(*) from catalog.new_dish) as dishes
"""


def status() -> None:
    """Show each restaurant's freshness, every problem, and what waits for a person."""
    # Imported here, as httpx2 would slow every other command.
    from vitrina.stack import checkup

    config = settings.load()
    problems = list(checkup.problems(config))
    try:
        with sessions.connect(config) as db:
            restaurants = db.execute(
                "select * from iiko_import.restaurant_status order by id"
            ).fetchall()
            problems += [(row["subject"], row["message"]) for row in db.execute(PROBLEMS)]
            waiting = db.execute(WAITING).fetchall()[0]
            backup = db.execute("select * from platform.backup_health").fetchone()
    except psycopg.OperationalError:
        if problems:
            _list(problems)
        raise

    if restaurants:
        table(
            ["Restaurant", "Connection", "Status", "Menu", "Stop list", "Dishes"],
            (
                [
                    *(row["slug"], row["connection"], row["status"]),
                    *(ago(row["menu_at"]), ago(row["stop_list_at"])),
                    ", ".join(
                        f"{row[n]} {n}" for n in ("ok", "invalid", "missing", "stopped") if row[n]
                    ),
                ]
                for row in restaurants
            ),
        )
    else:
        say("No restaurants yet. Add an iiko key with `vitrina connect NAME`.")
    say("")
    say(f"Open incidents: {waiting['incidents']}. New dishes: {waiting['dishes']}.")
    if backup:
        say(f"Last backup: {ago(backup['taken_at'])}. Backups go to {backup['place']}.")
    else:
        say("Nightly backups are not set up. VITRINA_BACKUP_TO turns them on.")
    _list(problems)


def _list(problems: list[tuple[str, str]]) -> None:
    say("Problems:" if problems else "No problems.")
    for subject, message in problems:
        say(f"  {subject}: {message}")


def runs(
    slug: Annotated[str | None, typer.Argument(help="Show this restaurant's menu imports.")] = None,
    issues: Annotated[
        int | None, typer.Option(metavar="IMPORT", help="Show the issues of this import.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many of the latest to show.")] = 20,
) -> None:
    """Show the journal: every job, one restaurant's imports, or one import's issues."""
    with sessions.connect() as db:
        if issues is not None:
            if not value(db, "select count(*) from iiko_import.import_run where id = %s", issues):
                raise UserError(f"There is no import {issues}. `vitrina runs SLUG` lists them.")
            rows = db.execute(
                "select code, message, dish_id, size_id, modifier_id from iiko_import.import_issue"
                " where import_run_id = %s order by id",
                [issues],
            )
        elif slug:
            rows = db.execute(
                "select id as import, started_at::timestamptz(0), trigger, status,"
                " coalesce(error, summary) as result from iiko_import.import_summary"
                " where restaurant_id = %s order by id desc limit %s",
                [value(db, "select (restaurant.find_restaurant(%s)).id", slug), limit],
            )
        else:
            rows = db.execute(
                "select r.id as run, started_at::timestamptz(0), k.name as connection, job,"
                " trigger, status,"
                " coalesce(iiko_import.say_failure(error_code, error), nullif(stats, '{}')::text)"
                " as result"
                " from iiko_import.sync_run r"
                " join franchise.iiko_connection k on k.id = connection_id"
                " order by r.id desc limit %s",
                [limit],
            )
        headings = [column.name.replace("_", " ").capitalize() for column in rows.description or []]
        table(headings, (row.values() for row in rows))
