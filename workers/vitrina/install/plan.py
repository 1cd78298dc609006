"""What is to be installed: this run's arguments, over the last run's. It changes nothing."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path

import httpx2
from dotenv import dotenv_values
from pydantic import BaseModel

from vitrina.backups import encryption, places
from vitrina.errors import UserError
from vitrina.install import system
from vitrina.settings import Settings
from vitrina.stack import ports, postgres

HOME = Path("/var/lib/vitrina")
DEFAULT_BACKUPS = "/var/backups/vitrina"
RECORD = system.ETC / "install.json"
DOMAIN = r"localhost|([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*"
NOT_KEPT = {"VITRINA_HOME", "VITRINA_ADMIN_PASSWORD", "VITRINA_NEW_MASTER_KEY"}
KEYS = ("VITRINA_MASTER_KEY", "VITRINA_BACKUP_KEY")


class Record(BaseModel):
    """What root acts on. It is kept out of the home, which the service can write to."""

    url: str
    port: int
    backup_to: str


@dataclass(frozen=True)
class Plan:
    record: Record
    earlier: Record | None
    # All of vitrina.env, as it is to be.
    env: dict[str, str]

    @property
    def settings(self) -> Settings:
        given = {name.removeprefix("VITRINA_").lower(): text for name, text in self.env.items()}
        return Settings(**given)  # type: ignore[arg-type]

    @property
    def changed_env(self) -> dict[str, str]:
        """The database's saved address is not written back, as a restore may have moved it."""
        saved = dotenv_values(HOME / "vitrina.env")
        is_given = "VITRINA_DATABASE_URL" in os.environ
        return {
            name: text
            for name, text in self.env.items()
            if saved.get(name) != text and (is_given or name != "VITRINA_DATABASE_URL")
        }

    @property
    def external_url(self) -> str | None:
        return postgres.external_url(self.settings)

    @property
    def backup_folder(self) -> Path | None:
        return Path(self.record.backup_to) if self.record.backup_to.startswith("/") else None


def make(domain: str | None, backup_to: str | None) -> Plan:
    earlier = Record.model_validate_json(RECORD.read_text()) if RECORD.exists() else None
    if domain is not None:
        url = read_domain(domain)
    elif earlier:
        url = earlier.url
    else:
        raise UserError("Give the site's domain: vitrina install menu.example.com")
    env = merge_settings(HOME, dict(os.environ))
    place = _choose_place(backup_to, env.get("VITRINA_BACKUP_TO"), earlier)
    env["VITRINA_BACKUP_TO"] = place
    env.setdefault("VITRINA_BACKUP_KEY", encryption.new_key())
    return Plan(Record(url=url, port=_choose_port(earlier), backup_to=place), earlier, env)


def read_domain(typed: str) -> str:
    """The site's origin, with a name in any script turned into the form that DNS has."""
    with suppress(httpx2.InvalidURL, UnicodeError):
        url = httpx2.URL("https://" + re.sub("(?i)^https?://", "", typed.strip()))
        host, port = url.raw_host.decode().removesuffix("."), url.port or 443
        is_bare = url.raw_path == b"/" and not url.userinfo
        if is_bare and re.fullmatch(DOMAIN, host) and 0 < port < 65536 and port != 80:
            return f"https://{host}" + ("" if port == 443 else f":{port}")
    raise UserError(
        f"{typed} is not a domain. Give a name that points at this server, such as "
        "menu.example.com. It can be neither an IP address nor have a path."
    )


def merge_settings(home: Path, environment: dict[str, str]) -> dict[str, str]:
    """The service does not see this shell's variables, so they join those that are saved."""
    file = home / "vitrina.env"
    if Path(environment.get("VITRINA_HOME") or home).expanduser() != home:
        raise UserError(
            f"The service's home is {home}, so unset VITRINA_HOME. To keep the data of another "
            "home, stop its stack and move the folder there first."
        )
    saved = {name: text for name, text in dotenv_values(file).items() if text}
    given = {
        name: text
        for name, text in environment.items()
        if text and name.startswith("VITRINA_") and name not in NOT_KEPT
    }
    for name in (*KEYS, "VITRINA_DATABASE_URL"):
        if name in given and given[name] != saved.get(name, given[name]):
            raise UserError(
                f"{name} differs from the one in {file}, which may be its only copy. "
                "Unset it, or change it in that file yourself."
            )
    env = saved | given
    if proxies := env.get("VITRINA_TRUSTED_PROXIES"):
        env["VITRINA_TRUSTED_PROXIES"] = ",".join(_read_proxies(proxies))
    return env


def _read_proxies(typed: str) -> list[str]:
    """With Caddy among them, or every guest would seem to come from it."""
    try:
        networks = [ip_network(word, False) for word in typed.replace(",", " ").split()]
    except ValueError:
        raise UserError(
            "Behind Caddy, VITRINA_TRUSTED_PROXIES lists the addresses of a CDN or a balancer "
            "before it, such as 10.0.0.0/8. If there is none, remove the setting."
        ) from None
    return list(dict.fromkeys(map(str, [ip_network(ports.HOST), *networks])))


def _choose_place(asked: str | None, kept: str | None, earlier: Record | None) -> str:
    if given := asked or os.environ.get("VITRINA_BACKUP_TO"):
        return read_place(given)
    place = read_place(kept or (earlier.backup_to if earlier else DEFAULT_BACKUPS))
    if place.startswith("/") and place not in (DEFAULT_BACKUPS, earlier and earlier.backup_to):
        raise UserError(f"To let the service write to {place}, add --backup-to {place}")
    return place


def read_place(typed: str) -> str:
    typed = typed.strip()
    if typed.lower() == "none":
        return "none"
    if places.is_s3(typed):
        return "s3://" + typed[len("s3://") :].strip("/")
    folder = Path(typed).expanduser().resolve()
    # A unit's file would take these for its own syntax.
    if re.search(r"""[:"'\\%$\x00-\x1f]""", str(folder)):
        raise UserError(
            f"--backup-to takes a folder with a plain name, or s3://…, but not {typed}."
        )
    if folder.is_relative_to(HOME.resolve()):
        raise UserError(f"Backups inside {HOME} would be lost with it. Choose another folder.")
    return str(folder)


def _choose_port(earlier: Record | None) -> int:
    """Only Caddy and Prometheus use it, so any free one will do."""
    if earlier and system.is_active("vitrina"):
        return earlier.port
    return ports.choose(earlier.port if earlier else 8080)
