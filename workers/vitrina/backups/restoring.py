"""Restores a backup into a database that holds no data: all of it, or nothing."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZipFile

from psycopg.errors import ExternalRoutineInvocationException

from vitrina.assets import ASSETS
from vitrina.backups import archive, objects, outsiders
from vitrina.backups.archive import Manifest
from vitrina.database import client_programs, migrate, sessions
from vitrina.database.sessions import Session
from vitrina.errors import UserError
from vitrina.media.errors import StorageError
from vitrina.media.storage import Bucket, Folder, open_storage
from vitrina.redirects import serving
from vitrina.settings import Settings

PSQL = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1")
CLEARING = Path(__file__).with_name("clearing.sql")


def restore(settings: Settings, path: Path, manifest: Manifest, without_secrets: bool) -> None:
    migrate.require_fit_server(settings.dsn())
    with sessions.connect(settings) as db, ZipFile(path) as backup:
        db.execute(f"select pg_advisory_lock({migrate.LOCK})")
        _require_fit(db, manifest)
        db.execute(CLEARING.read_bytes())
        db.execute("select pg_temp.require_empty()")
        if not without_secrets:
            _require_master_key(db, settings, manifest)
        try:
            with _media_stored(open_storage(settings), backup, manifest):
                _load(db, settings, backup, manifest, without_secrets)
        except StorageError as error:
            raise objects.unavailable(error) from None
    if manifest.redirects:
        serving.install(settings.home.expanduser(), manifest.redirects)
    migrate.migrate(settings.dsn())
    for sentence in outsiders.revive(settings.dsn(), manifest.outsiders):
        migrate.tell(sentence)


def _require_fit(db: Session, manifest: Manifest) -> None:
    migrate.refuse_rewritten_history(manifest.checksums, migrate.checksums(ASSETS / "db"))
    if client_programs.server_version(db) < manifest.server_version:
        raise UserError(f"This backup needs PostgreSQL {manifest.server_version} or newer.")
    if db.info.user != manifest.owner:
        raise UserError(f"Restore this backup as the role that took it, {manifest.owner}.")


def _require_master_key(db: Session, settings: Settings, manifest: Manifest) -> None:
    if manifest.master_key_proof is None:
        return
    if settings.master_key:
        with suppress(ExternalRoutineInvocationException), db.transaction(force_rollback=True):
            db.execute("create schema if not exists extensions")
            db.execute("create extension if not exists pgcrypto with schema extensions")
            db.execute(
                "select extensions.pgp_sym_decrypt(%s, current_setting('app.settings.master_key'))",
                [bytes.fromhex(manifest.master_key_proof)],
            )
            return
    cause = "differs from the backup's" if settings.master_key else "is not set"
    raise UserError(
        f"The master key {cause}, so nothing was restored. Set VITRINA_MASTER_KEY as it "
        "was when the backup was taken. If that key is lost, add --without-secrets."
    )


@contextmanager
def _media_stored(storage: Folder | Bucket, backup: ZipFile, manifest: Manifest) -> Iterator[None]:
    """On a failure, takes back only what it added: the bucket may be the one that survived."""
    if isinstance(storage, Bucket):
        try:
            objects.find(storage, "public/probe")
        except StorageError as error:
            if objects.s3_code(error) != "NoSuchBucket":
                raise
            storage.prepare()
    added = []
    try:
        for key, mime in manifest.media_types.items():
            data, stored = backup.read(f"media/{key}"), objects.find(storage, key)
            if stored is None:
                added.append(key)
            if stored != data:
                storage.put(key, data, mime)
        yield
    except (UserError, StorageError):
        with suppress(StorageError):
            for key in added:
                storage.delete(key)
        raise


def _load(
    db: Session, settings: Settings, backup: ZipFile, manifest: Manifest, without_secrets: bool
) -> None:
    """One transaction, so that no worker sees a queue before the modules have put it right."""
    lend, take_back = outsiders.around_dump(manifest.outsiders)
    clear = [CLEARING.read_text(), "begin", "select pg_temp.clear()"]
    before = [*clear, *manifest.role_statements, *lend]
    after = [
        "reset all",
        *take_back,
        _configuring(settings),
        *(["select platform.scramble_secrets()"] if without_secrets else []),
        "create table migration.restored_backup as"
        f" select timestamptz '{manifest.taken_at.isoformat()}' as taken_at",
        "select platform.broadcast('restored')",
        "notify pgrst, 'reload schema'",
        "analyze",
        "commit",
    ]
    with (
        client_programs.running(db, settings.dsn(), "psql", *PSQL) as psql,
        backup.open(archive.DATABASE) as dump,
    ):
        psql.write("".join(f"{statement};\n" for statement in before).encode())
        shutil.copyfileobj(dump, psql)
        psql.write("".join(f"{statement};\n" for statement in after).encode())


def _configuring(settings: Settings) -> str:
    """The master key comes after the dump, whose code may be a DBA's, and as data, unlogged."""
    data = json.dumps(sessions.parameters(settings, None)).encode().hex()
    given = "(select convert_from(decode(data, 'hex'), 'UTF8') from pg_temp.given)"
    return (
        f"create temporary table given (data text); copy pg_temp.given from stdin;\n{data}\n\\.\n"
        + sessions.CONFIGURE.format(given)
    )
