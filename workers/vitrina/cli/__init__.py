"""The product's commands."""

from collections.abc import Callable
from typing import Annotated

import typer

from vitrina import version
from vitrina.cli import (
    access,
    backups,
    catalog,
    catalog_sheets,
    connections,
    dba,
    guests,
    images,
    imports,
    install,
    operations,
    ordering,
    stack,
    status,
    till_check,
    undo,
)
from vitrina.cli.output import ReportingGroup

app = typer.Typer(
    cls=ReportingGroup,
    help="The menu back end for restaurant chains that run on iiko.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(version.describe())
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def add_panel(title: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        # `import` is a keyword, so its function has a longer name.
        app.command(command.__name__.removesuffix("_file"), rich_help_panel=title)(command)


add_panel("Run", install.install, stack.up, operations.worker, stack.replica)
add_panel(
    "Set up",
    connections.connect,
    connections.disconnect,
    connections.refresh,
    connections.activate,
    connections.webhook,
    catalog.bootstrap,
    ordering.ordering,
    till_check.check,
)
add_panel(
    "Operate",
    operations.migrate,
    backups.backup,
    backups.restore,
    operations.redirects,
    operations.dsn,
    dba.pgtap,
)
add_panel("Import", imports.sync, imports.import_file, imports.accept)
add_panel("Edit", undo.history, undo.undo)
add_panel("Watch", status.status, status.runs)
app.add_typer(operations.config, name="config", rich_help_panel="Set up")
app.add_typer(images.images, name="images", rich_help_panel="Set up")
app.add_typer(catalog_sheets.catalog, name="catalog", rich_help_panel="Import")
app.add_typer(guests.guests, name="guests", rich_help_panel="Import")
app.add_typer(access.admin, name="admin", rich_help_panel="Set up")
app.add_typer(dba.reporter, name="reporter", rich_help_panel="Set up")
app.add_typer(access.master_key, name="master-key", rich_help_panel="Set up")
app.add_typer(operations.queue, name="queue", rich_help_panel="Watch")
