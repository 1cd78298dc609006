"""`vitrina up` and `vitrina demo`."""

from typing import Annotated

import typer

from vitrina import settings
from vitrina.stack.run import run

Port = Annotated[int, typer.Option(min=1, max=65535, help="The port to serve on, on 127.0.0.1.")]


def up(port: Port = 8080) -> None:
    """Run the whole stack in the foreground, with its data and secrets in VITRINA_HOME."""
    run(settings.load().home.expanduser().absolute(), "up", port)


def demo(port: Port = 8080) -> None:
    """Run the stack with a simulated iiko and a sample chain of three restaurants."""
    run(settings.load().home.expanduser().absolute(), "demo", port)
