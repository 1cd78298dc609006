"""Commands for the first administrator, and for the master key."""

import os
import secrets
from typing import Annotated

import typer
from dotenv import dotenv_values, set_key, unset_key

from vitrina import settings
from vitrina.cli.output import say
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.errors import UserError
from vitrina.stack.home import keep_owner

admin = typer.Typer(help="Create an administrator, or reset a password.", no_args_is_help=True)
master_key = typer.Typer(help="Change the key that encrypts secrets.", no_args_is_help=True)

Email = Annotated[str, typer.Argument(help="The address to sign in with.")]


def password() -> str:
    return os.environ.get("VITRINA_ADMIN_PASSWORD") or str(
        typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    )


@admin.command()
def create(email: Email) -> None:
    """Add a head-office administrator. The password is VITRINA_ADMIN_PASSWORD, or is asked for."""
    with sessions.connect() as db:
        created = value(db, "select iam.create_admin(%s, %s)", email, password())
    say(f"{created} can now sign in at /admin/.")


@admin.command()
def reset(email: Email) -> None:
    """Set anyone's password, from VITRINA_ADMIN_PASSWORD or a prompt, and end their sessions."""
    with sessions.connect() as db:
        changed = value(db, "select iam.reset_password(%s, %s)", email, password())
    say(f"{changed} has a new password.")


@master_key.command()
def rotate() -> None:
    """Encrypt every secret under VITRINA_NEW_MASTER_KEY.

    If the local stack keeps the key in its home, a new one is made and kept there.
    """
    config = settings.load()
    file = config.home.expanduser() / "vitrina.env"
    saved = dotenv_values(file)
    is_kept = (
        config.master_key
        and saved.get("VITRINA_MASTER_KEY") == config.master_key.get_secret_value()
    )
    new_key = os.environ.get("VITRINA_NEW_MASTER_KEY")
    if not (new_key or is_kept):
        raise UserError("Set VITRINA_NEW_MASTER_KEY, for instance from `openssl rand -hex 32`.")
    new_key = new_key or secrets.token_hex(32)

    with sessions.connect(config) as db, db.transaction():
        count = value(db, "select platform.rotate_master_key(%s)", new_key)
        if is_kept:
            # On disk before the commit, so that no crash loses the key that the data is under.
            set_key(file, "VITRINA_NEW_MASTER_KEY", new_key)
            keep_owner(file)
            os.sync()
    if is_kept:
        set_key(file, "VITRINA_MASTER_KEY", new_key)
        unset_key(file, "VITRINA_NEW_MASTER_KEY")
        keep_owner(file)
    say(f"Encrypted {count} secrets under the new key. Menus keep serving, but nothing is imported")
    say(f"until you restart Vitrina{'' if is_kept else ' with it as VITRINA_MASTER_KEY'}.")
    say("Keep a copy of the new key away from this server. Backups from now on need it.")
