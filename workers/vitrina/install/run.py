"""An install, in order. Each step leaves alone what is already right, so it can be repeated."""

import os
from collections.abc import Callable

from vitrina.install import caddy, data, packages, service, system
from vitrina.install import plan as planning
from vitrina.install.plan import HOME, RECORD, Plan
from vitrina.stack.home import publish

Say = Callable[[str], None]


def install(
    domain: str | None,
    backup_to: str | None,
    restore_from: str | None,
    without_secrets: bool,
    say: Say,
) -> tuple[Plan, list[str]]:
    """Also returns what is still wrong, though the service runs."""
    plan = _check(domain, backup_to, bool(restore_from))
    os.umask(0o022)
    packages.install_missing(HOME, has_own_database=not plan.external_url)
    HOME.mkdir(mode=0o700, exist_ok=True)
    account = service.add_account()
    if plan.backup_folder:
        service.open_backup_folder(plan.backup_folder, account)

    if restore_from:
        say(f"Restoring from {restore_from}")
        data.restore(restore_from, without_secrets)
    elif data.is_upgrade_pending():
        say(f"Saving the data as it is before the upgrade, in {data.BEFORE_UPGRADE}")
        data.save_before_upgrade(plan)

    say("Starting the service")
    _start(plan)
    say("Adding the site to Caddy")
    proxies = plan.env.get("VITRINA_TRUSTED_PROXIES")
    caddy.add_site(caddy.render_site(plan.record.url, plan.record.port, proxies, system.ETC))
    if (site_url := data.set_site_url(plan)) != f"{plan.record.url}/":
        say(
            f"Links still lead to {site_url}. If that is wrong: vitrina config set site_url ADDRESS"
        )
    return plan, _prove(plan, say)


def _check(domain: str | None, backup_to: str | None, is_restoring: bool) -> Plan:
    system.require_root_and_systemd()
    plan = planning.make(domain, backup_to)
    service.require_readable(service.code_folders())
    caddy.require_ports(plan.record.url)
    data.require_usable_home(plan, is_restoring)
    if plan.external_url:
        data.require_usable_database(plan.external_url)
    data.require_usable_place(plan, is_restoring)
    return plan


def _start(plan: Plan) -> None:
    publish(HOME, plan.changed_env)
    service.hand_home_over(HOME)
    system.write(RECORD, plan.record.model_dump_json(indent=2))
    service.put_command_on_path()
    service.start(service.render_unit(HOME, plan.record.port, plan.backup_folder))


def _prove(plan: Plan, say: Say) -> list[str]:
    faults, url = [], plan.record.url
    say(f"Waiting for {url}")
    if not caddy.wait_until_serving(url):
        faults.append(
            f"{url} does not answer yet, most likely because Caddy has no certificate. Point the "
            "domain at this server, and open ports 80 and 443. Caddy keeps trying, and "
            "`journalctl -u caddy` says how it is going."
        )
    elif not caddy.serves(url, verify=True):
        say("Its certificate is not from a public authority, so browsers will warn of it.")
    if place := plan.settings.backup_place:
        say("Taking a backup")
        is_well, words = data.prove_backups(place)
        (say if is_well else faults.append)(words)
    return faults
