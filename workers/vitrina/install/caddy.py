"""Vitrina's site in the system's Caddy, beside any others."""

import ssl
from pathlib import Path
from string import Template

import httpx2
from tenacity import Retrying, retry_if_result, stop_after_delay, wait_fixed

from vitrina.assets import ASSETS
from vitrina.errors import UserError
from vitrina.install import system
from vitrina.stack import ports

MAIN = Path("/etc/caddy/Caddyfile")
SITE = system.ETC / "Caddyfile"
PATIENCE_SECONDS = 90


def require_ports(url: str) -> None:
    """A Caddy that runs already has them, or will say so when it reloads."""
    if system.is_active("caddy"):
        return
    for port in (80, httpx2.URL(url).port or 443):
        if reason := ports.refusal(port, "0.0.0.0"):
            raise UserError(
                f"Caddy needs port {port}: {reason}. `ss -ltnp` names the program that has it. "
                "Stop that, or move its sites to Caddy, and run this again."
            )


def render_site(url: str, port: int, proxies: str | None, folder: Path) -> str:
    trusted = f"trusted_proxies {proxies.replace(',', ' ')}" if proxies else "# No other proxy."
    template = Template((ASSETS / "deploy/server/Caddyfile").read_text())
    return template.substitute(url=url, port=port, trusted_proxies=trusted, folder=folder)


def add_site(text: str, main: Path = MAIN, site: Path = SITE) -> None:
    """The main file gains one line. If Caddy refuses the result, both are as they were."""
    before = {file: file.read_bytes() if file.exists() else None for file in (main, site)}
    try:
        system.write(site, text)
        main.parent.mkdir(exist_ok=True)
        if f"import {site}".encode() not in map(bytes.strip, (before[main] or b"").splitlines()):
            with main.open("a") as file:
                file.write(f"\nimport {site}\n")
        if (done := system.attempt("caddy", "adapt", "--config", main)).returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise UserError(
                f"Caddy refuses {main} with Vitrina's site added, so that is undone:\n{cause}\n"
                "No other site there may have the same domain, and each needs its braces."
            )
        reload()
    except UserError:
        for path, content in before.items():
            if content is None:
                path.unlink(missing_ok=True)
            else:
                path.write_bytes(content)
        raise


def reload() -> None:
    system.run("systemctl", "enable", "caddy")
    system.control("reload-or-restart", "caddy")


def serves(url: str, verify: bool) -> bool:
    """Asks this machine's own Caddy, wherever the domain points."""
    site = httpx2.URL(url)
    context = ssl.create_default_context() if verify else False
    try:
        with httpx2.Client(verify=context, trust_env=False, timeout=10) as client:
            reply = client.get(
                site.copy_with(host=ports.HOST, path="/healthz"),
                headers={"Host": site.netloc.decode()},
                extensions={"sni_hostname": site.raw_host.decode()},
            )
    except httpx2.TransportError:
        return False
    return reply.is_success


def wait_until_serving(url: str) -> bool:
    """Caddy takes some seconds to get a certificate."""
    asking = Retrying(
        retry=retry_if_result(lambda is_served: not is_served),
        wait=wait_fixed(0.5),
        stop=stop_after_delay(PATIENCE_SECONDS),
        retry_error_callback=lambda _: False,
    )
    return asking(serves, url, verify=False)
