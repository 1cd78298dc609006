"""The settings of a stack's programs: generated once, then kept in the home."""

import os
from pathlib import Path

from dotenv import dotenv_values

from vitrina.errors import UserError
from vitrina.stack import ports, postgres, postgrest
from vitrina.stack.home import State, new_secret, publish

INTERNAL_SERVERS = ("postgres", *postgrest.NAMES, "compressor")


def assign_ports(state: State, public_port: int, *extra_servers: str) -> None:
    """Keeps the last start's ports, apart from any that has been taken since."""
    for name in (*INTERNAL_SERVERS, *extra_servers):
        state.ports[name] = ports.choose(state.ports.get(name), {public_port})
    state.ports["public"] = public_port


def prepare(home: Path, state: State, fixed: dict[str, str]) -> dict[str, str]:
    """Returns the programs' environment. Nothing that the user sets overrides `fixed`."""
    saved = dotenv_values(home / "vitrina.env")
    given = {name: value for name, value in [*saved.items(), *os.environ.items()] if value}
    if state.has_master_key and "VITRINA_MASTER_KEY" not in given:
        raise UserError(
            f"The secrets in {home} are encrypted under a master key that is not kept there. "
            "Set VITRINA_MASTER_KEY as it was at the first start."
        )
    secrets = ("VITRINA_MASTER_KEY", "VITRINA_METRICS_TOKEN")
    own = {name: new_secret() for name in secrets if name not in given} | fixed
    own["VITRINA_DATABASE_URL"] = postgres.url(state.ports["postgres"], state.owner_password)
    publish(home, own)
    state.has_master_key = True
    state.save(home)

    return {
        **given,
        **own,
        "VITRINA_HOME": str(home),
        "PGRST_DB_URI": postgres.url(
            state.ports["postgres"], state.authenticator_password, postgres.AUTHENTICATOR
        ),
        "PGRST_JWT_SECRET": state.jwt_secret,
        "PGRST_APP_SETTINGS_JWT_SECRET": state.jwt_secret,
        "PGRST_APP_SETTINGS_MASTER_KEY": (given | own)["VITRINA_MASTER_KEY"],
        "PGRST_APP_SETTINGS_METRICS_TOKEN": (given | own)["VITRINA_METRICS_TOKEN"],
        "PGRST_SERVER_HOST": ports.HOST,
        "PGRST_SERVER_PORT": str(state.ports["postgrest"]),
        "PUBLIC_POSTGREST": f"{ports.HOST}:{state.ports['public-postgrest']}",
        "SLOW_POSTGREST": f"{ports.HOST}:{state.ports['slow-postgrest']}",
        "VITRINA_JWT_SECRET": state.jwt_secret,
    }
