"""Takes a backup of one moment, while everything goes on running."""

import shutil
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO
from zipfile import ZIP_STORED, ZipFile

from vitrina.backups import archive, encryption, objects, outsiders
from vitrina.backups.archive import Manifest
from vitrina.database import client_programs, migrate, sessions
from vitrina.errors import UserError
from vitrina.media.errors import StorageError
from vitrina.media.storage import open_storage
from vitrina.redirects import serving
from vitrina.settings import Settings

FACTS = """
    with used as (
        select * from pg_roles r, lateral (
            select r.rolname = 'vitrina_authenticator'
                or pg_has_role(r.oid, to_regrole('vitrina_reporter'), 'usage')
                and not pg_has_role(r.oid, to_regrole('vitrina_owner'), 'member')
        ) l (is_our_login)
        where r.rolname !~ '^pg_' and r.rolname <> current_user and (
            is_our_login or r.oid in (
                select refobjid from pg_shdepend d join pg_database b on b.oid = d.dbid
                where b.datname = current_database()
            )
        )
    )
    select
        pg_export_snapshot() as snapshot, now() as taken_at, current_user as owner,
        (select json_object_agg(source, sha256) from migration.checksum) as checksums,
        (select encode(proof, 'hex') from platform.master_key_proof) as master_key_proof,
        array(
            select format('do %L', format(
                'begin create role %I %s connection limit %s %s;'
                ' exception when duplicate_object then null; end',
                rolname, case when rolcanlogin then 'login' end, rolconnlimit,
                case when not rolinherit then 'noinherit' end
            )) from used
        ) || array(
            select format('grant %I to %I', g.rolname, m.rolname) from pg_auth_members a
            join pg_roles g on g.oid = a.roleid join pg_roles m on m.oid = a.member
            where g.oid in (select oid from used) and m.oid in (select oid from used)
                or (g.rolname, m.rolname) = ('vitrina_owner', current_user)
        ) || array(
            -- A search path is stored as a list whose names are quoted already.
            select format('alter role %I set %I = %s', rolname, option_name, case option_name
                when 'search_path' then option_value else quote_literal(option_value)
            end) from used, pg_options_to_table(rolconfig) where is_our_login
        ) || array(
            select 'do $$ begin grant pg_read_all_stats to vitrina_owner;'
                ' exception when insufficient_privilege then null; end $$'
            where to_regrole('vitrina_owner') is not null
        ) as role_statements
"""

# An object is stored before a row names it, and is deleted only days after the last one has gone.
OBJECTS = """
    select storage_key, mime from media.file where storage_key is not null
    union
    select r.storage_key, f.mime from media.rendition r join media.format f on f.name = r.format
    order by 1
"""


def take(settings: Settings, path: Path, skip_missing: bool) -> tuple[Manifest, list[str]]:
    """Into a file, which is encrypted if its name ends in .age."""

    def wrap(file: IO[bytes]) -> AbstractContextManager[IO[bytes]]:
        is_plain = path.suffix.lower() != ".age"
        return nullcontext(file) if is_plain else encryption.encrypting(settings, file.write)

    with archive.writing(path, wrap) as backup:
        return fill(settings, backup, skip_missing)


def fill(settings: Settings, backup: ZipFile, skip_missing: bool) -> tuple[Manifest, list[str]]:
    """Also returns the keys of the objects that storage has lost."""
    storage = open_storage(settings)
    with sessions.connect(settings) as db:
        # An upgrade waits here, and not at a table, where it would hold requests up.
        db.execute(f"select pg_advisory_lock_shared({migrate.LOCK})")
        with db.transaction():
            db.execute("set transaction isolation level repeatable read")
            [facts] = db.execute(FACTS).fetchall()
            types = {row["storage_key"]: row["mime"] for row in db.execute(OBJECTS)}
            facts["outsiders"] = outsiders.describe(db)
            options = [f"--snapshot={facts.pop('snapshot')}", "--encoding=UTF8"]
            options += outsiders.dump_options(db)
            with (
                client_programs.running(db, settings.dsn(), "pg_dump", *options) as dump,
                backup.open(archive.DATABASE, "w", force_zip64=True) as member,
            ):
                shutil.copyfileobj(dump, member)
        db.execute("select pg_advisory_unlock_all()")

        missing = []
        for key in list(types):
            try:
                data = objects.find(storage, key)
            except StorageError as error:
                raise objects.unavailable(error) from None
            if data is None:
                missing.append(key)
                del types[key]
            else:
                backup.writestr(f"media/{key}", data, ZIP_STORED)
        if missing and not skip_missing:
            raise UserError(
                f"Storage lacks {len(missing)} of the media's files, such as {missing[0]}, so no "
                "backup was written. Check VITRINA_HOME and VITRINA_S3_BUCKET. If the files are "
                "really lost, add --skip-missing."
            )
        manifest = Manifest(
            format="vitrina backup 1",
            server_version=client_programs.server_version(db),
            media_types=types,
            redirects=serving.installed(settings.folder("redirects")),
            **facts,
        )
        backup.writestr(archive.MANIFEST, manifest.model_dump_json())
    return manifest, missing
