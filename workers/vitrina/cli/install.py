"""`vitrina install`. It imports its own libraries, which would slow the start of every command."""

from typing import TYPE_CHECKING, Annotated

import typer

from vitrina.cli.output import complain, say

if TYPE_CHECKING:
    from vitrina.install.plan import Plan


def install(
    domain: Annotated[
        str | None,
        typer.Argument(help="The site's name, such as menu.example.com. Only needed once."),
    ] = None,
    backup_to: Annotated[
        str | None,
        typer.Option(
            metavar="PLACE",
            help="A folder, s3://BUCKET/FOLDER, or none. At first, /var/backups/vitrina.",
        ),
    ] = None,
    restore_from: Annotated[
        str | None,
        typer.Option(metavar="BACKUP", help="Start from a backup, or the newest in a place."),
    ] = None,
    without_secrets: Annotated[
        bool,
        typer.Option("--without-secrets", help="The master key is lost: restore all but secrets."),
    ] = False,
) -> None:
    """Set this server up: a service, TLS through Caddy and nightly backups. Repeat it to upgrade.

    The VITRINA_ variables that are set now are kept for the service.
    """
    from vitrina.install import run

    plan, faults = run.install(domain, backup_to, restore_from, without_secrets, say)
    for line in _describe(plan, is_well=not faults, is_new=not (plan.earlier or restore_from)):
        say(line)
    if faults:
        complain("\n".join(["", *faults]))
        raise typer.Exit(1)


def _describe(plan: "Plan", is_well: bool, is_new: bool) -> list[str]:
    from vitrina.install.plan import HOME
    from vitrina.stack.run import table

    url, file, config = plan.record.url, HOME / "vitrina.env", plan.settings
    facts = {
        "Site": f"{url}/",
        "Admin app": f"{url}/admin/",
        "Settings": f"{file}, then `systemctl restart vitrina`",
        "Logs": f"{HOME}/logs, and `journalctl -u vitrina`",
        "Metrics": f"http://127.0.0.1:{plan.record.port}/metrics, with VITRINA_METRICS_TOKEN",
        "Backups": f"{config.backup_place}, every night" if config.backup_place else "none",
    }
    steps = [
        "Keep these two keys off this server. Without them no backup can be restored:\n"
        f"       grep -E '^VITRINA_(MASTER|BACKUP)_KEY' {file}"
    ]
    if plan.backup_folder:
        steps.append(
            f"Unless {plan.backup_folder} is on another machine, copy it to one regularly."
        )
    if not (config.iiko_app_id and config.iiko_client_secret):
        steps.append("Add VITRINA_IIKO_APP_ID and VITRINA_IIKO_CLIENT_SECRET to the settings.")
    if is_new:
        steps.append("Run `vitrina admin create you@example.com`, and sign in to the admin app.")
    heading = "Vitrina is running." if is_well else "Vitrina is installed, but see the end."
    advice = "".join(f"  {number}. {step}\n" for number, step in enumerate(steps, 1))
    return f"\n{heading}\n\n{table(facts)}\nNext:\n{advice}".splitlines()
