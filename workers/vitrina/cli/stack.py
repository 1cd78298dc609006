"""`vitrina up` and `vitrina replica`.

Each imports its own libraries, which would otherwise slow the start of every command.
"""

from typing import Annotated

import typer

from vitrina import settings

Port = Annotated[int, typer.Option(min=1, max=65535, help="The port to serve on, on 127.0.0.1.")]


def up(port: Port = 8080) -> None:
    """Run the whole stack in the foreground, with its data and secrets in VITRINA_HOME."""
    from vitrina.stack.run import run

    run(settings.load(), port)


def replica(
    listen: Annotated[
        str, typer.Option(metavar="ADDRESS:PORT", help="Where nginx reaches it, privately.")
    ],
) -> None:
    """Follow the database at VITRINA_DATABASE_URL, and answer the storefront from the copy."""
    from vitrina.stack import ports
    from vitrina.stack.replica import run as run_replica

    config = settings.load()
    primary = config.dsn() if config.database_url else None
    address = ports.private_address(listen, "--listen")
    run_replica(config.home.expanduser().absolute(), primary, *address)
