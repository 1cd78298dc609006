"""Logins for BI tools: members of vitrina_reporter, and of nothing else."""

import re
import secrets

from psycopg import sql

from vitrina.database.queries import value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

LOGINS = """
    select r.rolname as name,
        (select count(*) from pg_stat_activity a where a.usesysid = r.oid) as sessions
    from pg_roles r
    where r.rolcanlogin and pg_has_role(r.oid, 'vitrina_reporter', 'usage')
        and not pg_has_role(r.oid, 'vitrina_owner', 'member')
    order by 1
"""
# The limits keep a dashboard from taking the guests' connections, or holding vacuum back all day.
CREATE = """
    create role {name} login connection limit 10 in role vitrina_reporter;
    alter role {name} set search_path = reporting, public;
    alter role {name} set statement_timeout = '10min';
    alter role {name} set idle_in_transaction_session_timeout = '10min';
    -- Without being a superuser, an upgrade can end only the sessions of a role that it is in.
    grant {name} to current_user;
"""


def logins(db: Session) -> dict[str, int]:
    """With the number of sessions that each has open."""
    return {row["name"]: row["sessions"] for row in db.execute(LOGINS)}


def clean_name(typed: str) -> str:
    name = typed.strip().lower()
    if not re.fullmatch(r"(?!pg_|vitrina_|public$|none$)[a-z][a-z0-9_-]{0,62}", name):
        raise UserError(
            f'"{typed}" cannot be a login\'s name. Use up to 63 Latin letters, digits, _ and -, '
            "such as metabase, and start with neither pg_ nor vitrina_."
        )
    return name


def create(db: Session, name: str) -> str:
    """Returns the password."""
    if value(db, "select exists (select from pg_roles where rolname = %s)", name):
        raise UserError(
            f"The role {name} already exists. Choose another name, or give a reporter a new "
            f"password with `vitrina reporter reset {name}`."
        )
    with db.transaction():
        db.execute(sql.SQL(CREATE).format(name=sql.Identifier(name)))
        return reset(db, name)


def reset(db: Session, name: str) -> str:
    """Returns the new password."""
    _require(db, name)
    password = secrets.token_hex(24)
    # Hashed here, so that a logged statement could not show it.
    hashed = db.pgconn.encrypt_password(password.encode(), name.encode()).decode()
    db.execute(sql.SQL("alter role {} password {}").format(sql.Identifier(name), hashed))
    _end_sessions(db, name)
    return password


def remove(db: Session, name: str) -> None:
    _require(db, name)
    owned = """
        select string_agg(distinct pg_describe_object(classid, objid, 0), ', ') from pg_shdepend
        where refobjid = (select oid from pg_roles where rolname = %s)
            and dbid = (select oid from pg_database where datname = current_database())
    """
    if objects := value(db, owned, name):
        raise UserError(f"{name} still owns, or has been granted, these: {objects}.")
    _end_sessions(db, name)
    db.execute(sql.SQL("drop role {}").format(sql.Identifier(name)))


def _require(db: Session, name: str) -> None:
    if name not in logins(db):
        raise UserError(f"There is no reporter named {name}. See `vitrina reporter list`.")


def _end_sessions(db: Session, name: str) -> None:
    db.execute(
        "select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = %s", [name]
    )
