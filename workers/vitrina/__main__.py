"""The `vitrina` command: the product's own commands, and the demo, which runs them in turn."""

from vitrina.cli import add_panel, app
from vitrina.demo.command import demo

__all__ = ["app"]

add_panel("Run", demo)

# The worker's child process imports this module too.
if __name__ == "__main__":
    app(prog_name="vitrina")
