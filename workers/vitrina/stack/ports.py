"""Loopback ports."""

import random
import socket
from collections.abc import Collection

from vitrina.errors import UserError

HOST = "127.0.0.1"

# Below the kernel's range for outgoing connections, one of which could
# otherwise take a port while its server restarts.
INTERNAL = range(20000, 32768)


def refusal(port: int) -> str | None:
    """Why a server could not listen on the port, if it could not."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        return error.strerror.partition(" (")[0] if error.strerror else str(error)
    return None


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def require_free(port: int) -> None:
    if reason := refusal(port):
        raise UserError(f"Cannot listen on port {port}: {reason}. Choose another with --port.")


def choose(preferred: int | None = None, taken: Collection[int] = ()) -> int:
    for port in [preferred, *random.sample(INTERNAL, 100)]:
        if port and port not in taken and not refusal(port):
            return port
    raise UserError(f"Found no free port on {HOST} from {INTERNAL[0]} to {INTERNAL[-1]}.")
