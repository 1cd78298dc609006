"""Runs the simulator on loopback."""

import logging
import os
import socket
import sys
from pathlib import Path
from types import FrameType
from typing import Annotated
from uuid import UUID

import typer
import uvicorn
from typer import Option

from vitrina.demo.simulators.app import create_app
from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.edits import new_account
from vitrina.demo.simulators.iiko.state import Simulator

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Every edit is already on disk, and a graceful stop would wait for hanging replies.
        os._exit(0)


@cli.command()
def main(
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")],
    restaurants: Annotated[int, Option(min=0, help="How many each key has.")] = 3,
    seed: Annotated[int, Option(help="Decides the menu's ids and prices.")] = 1,
    scale: Annotated[int, Option(min=1, help="Multiplies the chain's dishes.")] = 1,
    key: Annotated[
        list[str] | None, Option(envvar="VITRINA_IIKO_KEY", help="An API key; may be repeated.")
    ] = None,
    app_id: Annotated[
        UUID | None, Option(envvar="VITRINA_IIKO_APP_ID", help="Without it, any is accepted.")
    ] = None,
    client_secret: Annotated[
        str | None,
        Option(envvar="VITRINA_IIKO_CLIENT_SECRET", help="Without it, any is accepted."),
    ] = None,
    advance_every: Annotated[
        float, Option(min=0, help="Seconds between an order's statuses; 0 leaves it to /control.")
    ] = 10,
    state: Annotated[Path | None, Option(help="A file that keeps edits across restarts.")] = None,
    record: Annotated[
        Path | None,
        Option(envvar="IIKO_SIMULATOR_RECORD", help="A file that gets a line for every request."),
    ] = None,
) -> None:
    """Serve a simulated iikoCloud, with a control API under /control."""
    simulator = Simulator(str(app_id) if app_id else None, client_secret, record=record)
    for id in map(account_id, key or []):
        simulator.accounts[id] = new_account(id, restaurants, "sample", seed, scale)
        simulator.accounts[id].kitchen.habits.advance_every = advance_every or None
    try:
        if state and (skipped := simulator.resume(state)):
            print(f"{state}: skipped {skipped} edits that no longer apply", file=sys.stderr)
    except OSError as error:
        sys.exit(f"Can't keep edits in {state}: {error.strerror}")

    config = uvicorn.Config(
        create_app(simulator), log_level="error", lifespan="off", ws="none", timeout_keep_alive=600
    )
    # Replies are cut off on purpose.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: "without completing response" not in record.getMessage()
    )
    listener = _listen(port)
    simulator.origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
    print(f"iiko simulator on {simulator.origin}", flush=True)
    Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    # asyncio turns Nagle's algorithm off only when the protocol is named.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
        listener.listen()
    except OSError as error:
        sys.exit(f"Can't listen on port {port}: {error.strerror}")
    return listener


if __name__ == "__main__":
    cli()
