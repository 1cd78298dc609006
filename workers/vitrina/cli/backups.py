"""`vitrina backup` and `vitrina restore`.

Each imports its own libraries, which would otherwise slow the start of every command.
"""

import os
import signal
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from pydantic import SecretStr

from vitrina import settings
from vitrina.cli.output import complain, say
from vitrina.errors import UserError


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The ZIP file to write.")],
    skip_missing: Annotated[
        bool, typer.Option("--skip-missing", help="Go on if storage has lost some files.")
    ] = False,
) -> None:
    """Save the database, the media and the redirects as of one moment, while Vitrina runs."""
    from vitrina.backups import taking

    # So that a scheduler's timeout leaves no draft behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    manifest, missing = taking.take(settings.load(), file, skip_missing)
    for key in missing:
        complain(f"Missing from storage: {key}")
    megabytes = file.stat().st_size / 2**20
    say(
        f"Wrote {file}: {megabytes:.1f} MB, with {len(manifest.media_types)} media files "
        f"and {len(manifest.redirects)} redirects."
    )
    say("It does not hold the master key, which a restore needs. Keep that elsewhere.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    without_secrets: Annotated[
        bool,
        typer.Option("--without-secrets", help="The master key is lost: restore all but secrets."),
    ] = False,
) -> None:
    """Bring a backup back, into a new VITRINA_HOME or a database that holds no data."""
    from vitrina.backups import archive, restoring
    from vitrina.stack import offline, postgres

    config = settings.load()
    manifest = archive.verify(file)
    if without_secrets and not config.master_key:
        raise UserError("Set VITRINA_MASTER_KEY to a new key, such as from `openssl rand -hex 32`.")
    is_running = bool(
        os.environ.get("VITRINA_DATABASE_URL")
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
