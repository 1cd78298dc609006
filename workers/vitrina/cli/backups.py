"""`vitrina backup` and `vitrina restore`.

Each imports its own libraries, which would otherwise slow the start of every command.
"""

import os
import signal
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import SecretStr

from vitrina import settings
from vitrina.cli.output import ago, complain, in_plain_words, say, table
from vitrina.database import sessions
from vitrina.errors import UserError
from vitrina.settings import Settings

if TYPE_CHECKING:
    from vitrina.backups.archive import Manifest


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            dir_okay=False,
            help="A ZIP file to write, encrypted if its name ends in .age. "
            "By default, an encrypted one goes to VITRINA_BACKUP_TO.",
        ),
    ] = None,
    skip_missing: Annotated[
        bool, typer.Option("--skip-missing", help="Go on if storage has lost some files.")
    ] = False,
    is_listing: Annotated[
        bool, typer.Option("--list", help="Only show the backups in VITRINA_BACKUP_TO.")
    ] = False,
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Only print a new key for VITRINA_BACKUP_KEY.")
    ] = False,
) -> None:
    """Save the database, the media and the redirects as of one moment, while Vitrina runs."""
    from vitrina.backups import encryption

    # So that a scheduler's timeout leaves no draft behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if new_key:
        say(encryption.new_key())
    elif is_listing:
        _list(settings.load())
    elif file:
        _write(settings.load(), file, skip_missing)
    else:
        _store(settings.load())


def _list(config: Settings) -> None:
    from vitrina.backups import nightly, places

    place = nightly.configured_place(config)
    rows = [
        [f"{place.address}/{stored.name}", ago(stored.taken_at), f"{stored.size / 2**20:.1f}"]
        for stored in places.list_backups(place)
    ]
    if rows:
        table(["Backup", "Taken", "MB"], rows)
    else:
        say(f"{place.address} holds no backup.")


def _store(config: Settings) -> None:
    from vitrina.backups import nightly

    with sessions.connect(config) as db:
        try:
            address, deleted = nightly.store(config, db)
        except Exception as error:
            if config.backup_place:
                nightly.record_failure(config, in_plain_words(error) or repr(error))
            raise
    say(f"Stored {address}. Expired backups deleted: {len(deleted)}.")


def _write(config: Settings, file: Path, skip_missing: bool) -> None:
    from vitrina.backups import taking

    if file.parts[0].lower() == "s3:":
        raise UserError("To back up to S3, set VITRINA_BACKUP_TO to the address, and name no file.")
    manifest, missing = taking.take(config, file, skip_missing)
    for key in missing:
        complain(f"Missing from storage: {key}")
    megabytes = file.stat().st_size / 2**20
    say(
        f"Wrote {file}: {megabytes:.1f} MB, with {len(manifest.media_types)} media files "
        f"and {len(manifest.redirects)} redirects."
    )
    say("It does not hold the master key, which a restore needs. Keep that elsewhere.")


def restore(
    source: Annotated[
        str,
        typer.Argument(help="A backup; or a folder or s3://BUCKET/FOLDER, for the newest there."),
    ],
    without_secrets: Annotated[
        bool,
        typer.Option("--without-secrets", help="The master key is lost: restore all but secrets."),
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Only check that the backup opens and is whole.")
    ] = False,
) -> None:
    """Bring a backup back, into a new VITRINA_HOME or a database that holds no data."""
    from vitrina.backups import archive, fetching

    config = settings.load()
    with fetching.plain_file(config, source.strip()) as (file, address):
        manifest = archive.verify(file, address)
        if check:
            say(f"{address} is whole. It was taken at {manifest.taken_at:%Y-%m-%d %H:%M %Z}.")
        else:
            _restore(config, file, manifest, without_secrets)


def _restore(config: Settings, file: Path, manifest: "Manifest", without_secrets: bool) -> None:
    from vitrina.backups import restoring
    from vitrina.stack import offline, postgres
    from vitrina.stack.home import is_of_service

    if is_of_service(config.home) and not os.environ.get("VITRINA_DATABASE_URL"):
        raise UserError(
            "A restore never overwrites the service's data. Run `systemctl stop vitrina`, move "
            f"{config.home} aside, set the two keys, and run `vitrina install --restore-from`."
        )
    if without_secrets and not config.master_key:
        raise UserError("Set VITRINA_MASTER_KEY to a new key, such as from `openssl rand -hex 32`.")
    is_running = bool(
        os.environ.get("VITRINA_DATABASE_URL")
        or postgres.external_url(config)
        or (config.database_url and postgres.accepts(config.dsn()))
    )
    home = config.home.expanduser().absolute()
    with nullcontext(config.dsn()) if is_running else offline.database(home) as dsn:
        config.database_url = SecretStr(dsn)
        restoring.restore(config, file, manifest, without_secrets)
    say(f"Restored the backup of {manifest.taken_at:%Y-%m-%d %H:%M %Z}.")
    if without_secrets:
        say("Enter every iiko key and other secret again. Until then nothing is imported.")
    if is_running:
        say("If Vitrina is running with another master key, restart it with this one.")
    else:
        say("Start it with `vitrina up`, and the same VITRINA_MASTER_KEY.")
