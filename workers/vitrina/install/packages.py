"""Installs the programs that the service needs and the machine lacks."""

import os
import platform
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from vitrina.assets import ASSETS
from vitrina.errors import UserError
from vitrina.install import system
from vitrina.stack import postgres, postgrest

# Last on the service's PATH, so that an official PostgREST in /usr/local/bin takes its place.
OWN_PROGRAMS = Path("/usr/local/lib/vitrina")
POSTGRESQL = Path("/usr/lib/postgresql")


def install_missing(home: Path, has_own_database: bool) -> None:
    if missing := [*_missing_postgres(home, has_own_database), *_missing_others()]:
        if not _has("apt-get"):
            raise UserError(
                f"This is not Debian or Ubuntu. Install these first: {' '.join(missing)}"
            )
        script = ASSETS / "deploy/server/install-packages.sh"
        # Packages' scripts have no need of Vitrina's secrets.
        env = {name: text for name, text in os.environ.items() if not name.startswith("VITRINA_")}
        if subprocess.run(["bash", script, *missing], env=env).returncode:
            raise UserError("Packages could not be installed. Mend that, and run this again.")
    if not _has("postgrest"):
        OWN_PROGRAMS.mkdir(parents=True, exist_ok=True)
        system.run("install", postgrest.locate(), OWN_PROGRAMS / "postgrest")


def _has(program: str) -> bool:
    return bool(shutil.which(program, path=f"{system.PATH}:{OWN_PROGRAMS}"))


def _missing_postgres(home: Path, has_own_database: bool) -> list[str]:
    if not has_own_database:
        return [] if any(POSTGRESQL.glob("*/bin/pg_dump")) else ["postgresql-client"]
    try:
        postgres.find_programs(home / "postgres")
    except UserError:
        made_by = home / "postgres/PG_VERSION"
        present = (v for v in postgres.VERSIONS if (POSTGRESQL / v / "bin/postgres").exists())
        # The script fills VERSION in, once it knows what the system offers.
        version = int(made_by.read_text()) if made_by.exists() else next(present, "VERSION")
        return [f"postgresql-{version}", f"postgresql-{version}-cron"]
    return []


def _missing_others() -> Iterator[str]:
    for program, package in (("nginx", "nginx"), ("caddy", "caddy"), ("setpriv", "util-linux")):
        if not _has(program):
            yield package
    if not Path("/etc/ssl/certs/ca-certificates.crt").exists():
        yield "ca-certificates"
    if not Path("/usr/lib/nginx/modules/ngx_http_js_module.so").exists():
        yield "libnginx-mod-http-js"
    if not (_has("postgrest") or shutil.which("postgrest") or postgrest.FETCHED.exists()):
        if platform.machine() != "x86_64":
            raise UserError(f"The program postgrest is missing. {postgrest.ADVICE}.")
        if not shutil.which("npm"):
            yield "npm"
