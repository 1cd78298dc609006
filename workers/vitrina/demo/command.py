"""`vitrina demo`."""

from vitrina import settings
from vitrina.cli.stack import Port


def demo(port: Port = 8080) -> None:
    """Run the stack with a simulated iiko and a sample chain of three restaurants."""
    # Imported here, as it would slow the start of every command.
    from vitrina.demo.run import run

    run(settings.load().home.expanduser().absolute(), port)
