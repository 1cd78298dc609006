"""The `vitrina` command."""

from collections.abc import Callable

import typer

from vitrina.cli import catalog, connections, imports, operations, stack, status
from vitrina.cli.output import ReportingGroup

app = typer.Typer(
    cls=ReportingGroup,
    help="The menu back end for restaurant chains that run on iiko.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

PANELS: dict[str, dict[str, Callable[..., None]]] = {
    "Run": {
        "up": stack.up,
        "demo": stack.demo,
        "migrate": operations.migrate,
        "worker": operations.worker,
        "dsn": operations.dsn,
    },
    "Set up": {
        "connect": connections.connect,
        "refresh": connections.refresh,
        "activate": connections.activate,
        "webhook": connections.webhook,
        "bootstrap": catalog.bootstrap,
    },
    "Import": {
        "sync": imports.sync,
        "import": imports.import_file,
        "accept": imports.accept,
    },
    "Watch": {"status": status.status, "runs": status.runs},
}
for panel, commands in PANELS.items():
    for name, command in commands.items():
        app.command(name, rich_help_panel=panel)(command)

app.add_typer(operations.config, name="config", rich_help_panel="Set up")
app.add_typer(operations.queue, name="queue", rich_help_panel="Watch")
