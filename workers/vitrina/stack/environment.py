"""The settings of a stack's programs: generated once, then kept in the home."""

import os
from hashlib import sha256
from pathlib import Path

from dotenv import dotenv_values

from vitrina.database import addresses
from vitrina.errors import UserError
from vitrina.stack import ports, postgres, postgrest
from vitrina.stack.home import State, new_secret, publish
from vitrina.stack.programs import CACHE, IS_ROOT

INTERNAL_SERVERS = ("postgres", *postgrest.NAMES, "compressor")


def assign_ports(state: State, public_port: int, *extra_servers: str) -> None:
    """Keeps the last start's ports, apart from any that has been taken since."""
    for name in (*INTERNAL_SERVERS, *extra_servers):
        state.ports[name] = ports.choose(state.ports.get(name), {public_port})
    state.ports["public"] = public_port


def prepare(
    home: Path, state: State, fixed: dict[str, str], external_url: str | None = None
) -> dict[str, str]:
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
    dsn = external_url or postgres.url(state.ports["postgres"], state.owner_password)
    own["VITRINA_DATABASE_URL"] = dsn
    publish(home, own)
    state.has_master_key = True
    state.save(home)

    reachable = _with_open_certificate(dsn)
    return {
        **given,
        **own,
        "VITRINA_HOME": str(home),
        "VITRINA_DATABASE_URL": reachable,
        "PGRST_DB_URI": addresses.as_role(
            reachable, postgres.AUTHENTICATOR, state.authenticator_password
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


def _with_open_certificate(dsn: str) -> str:
    """Programs run in another folder, and under root as accounts that cannot enter /root."""
    given = addresses.parameters(dsn)
    if not (file := Path(given.get("sslrootcert", ""))).is_file():
        return dsn
    if IS_ROOT:
        certificate = file.read_bytes()
        file = CACHE / f"ca-{sha256(certificate).hexdigest()[:16]}.pem"
        CACHE.mkdir(parents=True, exist_ok=True)
        file.write_bytes(certificate)
        file.chmod(0o644)
    return addresses.with_parameters(dsn, given | {"sslrootcert": str(file.absolute())})
