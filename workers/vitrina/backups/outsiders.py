"""What a database holds besides Vitrina: a DBA's objects and jobs, and a provider's."""

import json
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

from vitrina.backups.archive import Outsiders
from vitrina.database.migrate import tell
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session

LENDING = Path(__file__).with_name("lending.sql")

# pg_cron is not dumped: its rows are hidden from all but a superuser, and a target may lack it.
PORTABLE = """
    select array(
        select '--extension=' || quote_ident(extname) from pg_extension
        where extname <> 'pg_cron'
            and (pg_has_role(extowner, 'usage') or extnamespace = 'extensions'::regnamespace)
        union all
        select '--exclude-schema=' || quote_ident(n.nspname)
        from pg_namespace n join pg_roles r on r.oid = n.nspowner
        where n.oid >= 16384 and n.nspname !~ '^(pg_|public$)'
            and (n.nspname = 'cron' or r.rolsuper and not pg_has_role(r.oid, 'usage'))
    ) || '{--blobs}'
"""
# Told which extensions to dump, pg_dump leaves out what is in no schema: these, and default grants.
IN_NO_SCHEMA = """
    select array(
        select pg_describe_object(o.tableoid, o.oid, 0) from (
            select tableoid, oid, evtowner from pg_event_trigger
            union all select tableoid, oid, pubowner from pg_publication
            union all select tableoid, oid, srvowner from pg_foreign_server
            union all select c.tableoid, c.oid, t.typowner
            from pg_cast c join pg_type t on t.oid = greatest(c.castsource, c.casttarget)
        ) o (tableoid, oid, owner)
        where o.oid >= 16384 and pg_has_role(o.owner, 'usage') and not exists (
            select from pg_depend d where d.objid = o.oid and d.deptype in ('e', 'i')
        )
    )
"""
# Refreshed after the restore, which one that fails would otherwise undo.
UNFILLED = """
    select array(
        select format('--exclude-table-data=%%I.%%I', schemaname, matviewname) from pg_matviews
    )
"""
FACTS = """
    with other_role as (
        select r.oid, r.rolname from pg_roles r
        where not r.rolsuper and r.rolname <> current_user and r.rolname !~ '^(pg|vitrina)_' and (
            r.oid in (
                select refobjid from pg_shdepend d join pg_database b on b.oid = d.dbid
                where b.datname = current_database() and d.deptype = 'o'
            ) or pg_has_role(r.oid, to_regrole('vitrina_reporter'), 'usage')
                and pg_has_role(r.oid, 'usage')
        )
    )
    select
        array(select rolname::text from other_role) as roles,
        array(
            select array[n.nspname::text, r.rolname::text]
            from pg_namespace n, aclexplode(n.nspacl) a join other_role r on r.oid = a.grantee
            where a.privilege_type = 'CREATE'
        ) as schema_creators,
        array(
            select format('%%I.%%I', schemaname, matviewname) from pg_matviews where ispopulated
        ) as materialized_views,
        array(
            select format(
                'alter default privileges for role %%s %%s', d.defaclrole::regrole, s.words
            )
            from pg_default_acl d
            join (
                values ('r', 'tables'), ('S', 'sequences'), ('f', 'routines'), ('T', 'types'),
                    ('n', 'schemas')
            ) k (letter, kind) on k.letter = d.defaclobjtype::text
            cross join lateral (
                select 1, format('revoke all on %%s from public', k.kind)
                union all
                select 2, format(
                    'grant %%s on %%s to %%s %%s', a.privilege_type, k.kind,
                    coalesce(nullif(a.grantee, 0)::regrole::text, 'public'),
                    case when a.is_grantable then 'with grant option' end
                ) from aclexplode(d.defaclacl) a
            ) s (step, words)
            where d.defaclnamespace = 0 and pg_has_role(d.defaclrole, 'usage') order by s.step
        ) as default_grants
"""
HAS_PG_CRON = """
    select exists (
        select from pg_namespace where nspname = 'cron' and has_schema_privilege(oid, 'usage')
    )
"""
JOBS = """
    select jobname, schedule, command, username, active,
        nullif(database, current_database()) as database
    from cron.job where jobname in ('vitrina-tick', 'vitrina-prune') is not true order by jobid
"""
# A job keeps the role that it runs as. Only a superuser may write another's.
INSERT_JOB = """
    insert into cron.job (jobname, schedule, command, username, active, database)
    values (
        %(jobname)s, %(schedule)s, %(command)s, %(username)s, %(active)s,
        coalesce(%(database)s, current_database())
    ) on conflict do nothing
"""
SCHEDULE_JOB = (
    "select cron.schedule(coalesce(%(jobname)s, md5(%(command)s)), %(schedule)s, %(command)s)"
)


def _is_dumped_whole(db: Session) -> bool:
    """Such a backup needs a superuser and pg_cron to be restored."""
    return db.info.parameter_status("is_superuser") == "on" and bool(value(db, IN_NO_SCHEMA))


def dump_options(db: Session) -> list[str]:
    if _is_dumped_whole(db):
        return list(value(db, UNFILLED))
    for name in value(db, IN_NO_SCHEMA):
        tell(f"The backup does not hold your {name}. Create it again after a restore.")
    return [*value(db, PORTABLE), *value(db, UNFILLED)]


def describe(db: Session) -> Outsiders:
    has_jobs = value(db, HAS_PG_CRON) and not _is_dumped_whole(db)
    jobs = db.execute(JOBS).fetchall() if has_jobs else []
    return Outsiders(**one_row(db, FACTS), jobs=jobs)


def around_dump(outsiders: Outsiders) -> tuple[list[str], list[str]]:
    """Statements for before and after it, which let a plain owner give objects to their roles."""
    facts = sql.quote(outsiders.model_dump_json(include={"roles", "schema_creators"}))
    return (
        [LENDING.read_text(), f"select pg_temp.lend_schemas({facts})"],
        [f"select pg_temp.take_schemas_back({facts})", *outsiders.default_grants],
    )


def revive(dsn: str, outsiders: Outsiders) -> list[str]:
    """Returns a sentence for each thing that could not be. The session has no master key."""
    with psycopg.connect(dsn, autocommit=True) as db:
        jobs = [_schedule(db, job) for job in outsiders.jobs]
        return [*filter(None, jobs), *_refresh(db, outsiders.materialized_views)]


def _schedule(db: psycopg.Connection, job: dict[str, Any]) -> str | None:
    is_plain = (job["username"], job["active"], job["database"]) == (db.info.user, True, None)
    for statement in [INSERT_JOB, *([SCHEDULE_JOB] if is_plain else [])]:
        try:
            db.execute(statement, job)
        except psycopg.ProgrammingError:
            continue
        return None
    return f"pg_cron here cannot take this job of yours: {json.dumps(job, ensure_ascii=False)}"


def _refresh(db: psycopg.Connection, views: list[str]) -> list[str]:
    """PostgreSQL runs each as its owner. One that reads another waits for the next round."""
    failures = {}
    for view in views:
        try:
            db.execute(f"refresh materialized view {view}".encode())
        except psycopg.DatabaseError as error:
            failures[view] = error.diag.message_primary
    if 0 < len(failures) < len(views):
        return _refresh(db, list(failures))
    return [f"Your materialized view {view} is empty: {why}." for view, why in failures.items()]
