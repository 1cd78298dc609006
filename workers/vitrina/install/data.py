"""What an install does about the data: keeps it safe, brings it back, and proves its backups."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psycopg

from vitrina import settings
from vitrina.assets import ASSETS
from vitrina.backups import encryption, places
from vitrina.database import addresses, migrate, sessions
from vitrina.database.queries import one_row, value
from vitrina.errors import UserError
from vitrina.install import service, system
from vitrina.install.plan import HOME, Plan
from vitrina.stack import supervision
from vitrina.stack.home import is_of_service, read_state

BEFORE_UPGRADE = HOME / "before-upgrade.zip.age"
PATIENCE_SECONDS = 300


def require_usable_home(plan: Plan, is_restoring: bool) -> None:
    if is_restoring and is_of_service(HOME):
        raise UserError(
            f"A restore never overwrites data, and {HOME} has some. Leave --restore-from out, or "
            "run `systemctl stop vitrina` and move that folder aside."
        )
    if not (HOME / "stack.json").exists():
        return
    try:
        state = read_state(HOME, "up")
    except UserError:
        raise UserError(
            f"{HOME} holds the demo. Stop it, and delete or move that folder."
        ) from None
    if state.has_master_key and "VITRINA_MASTER_KEY" not in plan.env:
        raise UserError(f"Set VITRINA_MASTER_KEY as it was when {HOME} was first started.")
    with suppress(OSError):
        if not is_of_service(HOME) and supervision.call(HOME, "getState"):
            raise UserError(f"`vitrina up` is running in {HOME}. Stop it, and run this again.")


def require_usable_database(url: str) -> None:
    """Tried first, so that a wrong address is never saved."""
    certificate = Path(addresses.parameters(url).get("sslrootcert", ""))
    if certificate.is_file() and not service.may_read(certificate):
        raise UserError(
            f"The service could not read {certificate}. Copy it, and name the copy in sslrootcert: "
            f"install -D -m 644 {certificate} {system.ETC}/database.pem"
        )
    try:
        migrate.require_fit_server(url)
    except psycopg.OperationalError as error:
        raise UserError(f"Cannot connect to VITRINA_DATABASE_URL.\n{error}") from None


def require_usable_place(plan: Plan, is_restoring: bool) -> None:
    config = plan.settings
    encryption.public_key(config)
    if not config.backup_place:
        return
    place = places.open_place(config, config.backup_place)
    is_new = not (is_restoring or plan.external_url or (HOME / "stack.json").exists())
    if places.list_backups(place) and is_new:
        raise UserError(
            f"{place.address} holds the backups of an earlier install. To bring the newest back, "
            f"set its two keys and add --restore-from {place.address}\n"
            "To start with no data, choose another place with --backup-to."
        )


def restore(source: str, without_secrets: bool) -> None:
    if _vitrina({}, "restore", source, *["--without-secrets"] * without_secrets):
        raise UserError("So the service was not installed.")


def is_upgrade_pending() -> bool:
    """Of a database that runs."""
    with suppress(UserError, psycopg.Error), sessions.connect(settings.load()) as db:
        stored = value(db, "select json_object_agg(source, sha256) from migration.checksum")
        return bool(stored != migrate.checksums(ASSETS / "db"))
    return False


def save_before_upgrade(plan: Plan) -> None:
    """There is no downgrade but a restore."""
    if _vitrina(plan.env, "backup", str(BEFORE_UPGRADE), "--skip-missing"):
        raise UserError(
            "So nothing was upgraded. To go on without a backup, run `vitrina migrate` first."
        )


def _vitrina(env: dict[str, str], *arguments: str) -> int:
    """Shows only the command's errors, as its advice is for those who run it themselves."""
    command = [sys.executable, "-Pm", "vitrina", *arguments]
    return subprocess.run(command, env=os.environ | env, stdout=subprocess.DEVNULL).returncode


def set_site_url(plan: Plan) -> str:
    """Unless staff have set one of their own. Returns the one in force."""
    ours = ["/", f"{plan.earlier.url}/" if plan.earlier else "/"]
    with sessions.connect() as db:
        if value(db, "select platform.setting_value('site_url')") in ours:
            db.execute("select platform.set_setting('site_url', %s)", [f"{plan.record.url}/"])
        return str(value(db, "select platform.setting_value('site_url')"))


def prove_backups(place: str) -> tuple[bool, str]:
    """Has the service itself take one. Returns whether all is well, and what to say."""
    outcome = """select name, error, greatest(taken_at, failed_at) >= %s as is_over
        from platform.backup_health"""
    deadline = time.monotonic() + PATIENCE_SECONDS
    with sessions.connect() as db:
        asked_at = value(db, "select platform.request_backup(%s)", place)
        while time.monotonic() < deadline:
            if (row := one_row(db, outcome, asked_at))["is_over"]:
                if row["error"]:
                    return False, f"The backup failed: {row['error']}"
                return True, f"Stored {place}/{row['name']}"
            time.sleep(0.5)
    return True, "The backup is still being taken. `vitrina status` will say how it went."
