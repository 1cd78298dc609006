"""Ports, on loopback unless a host is given."""

import random
import socket
from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Address

from vitrina.errors import UserError

HOST = "127.0.0.1"

# Below the kernel's range for outgoing connections, one of which could
# otherwise take a port while its server restarts.
INTERNAL = range(20000, 32768)


def private_address(text: str, setting: str) -> tuple[str, int]:
    """What listens there is neither encrypted nor rate-limited, so it must not face everyone."""
    host, _, port = text.strip().rpartition(":")
    with suppress(ValueError):
        address = IPv4Address(host)
        if 0 < int(port) < 65536 and not (address.is_global or address.is_unspecified):
            return host, int(port)
    raise UserError(f"{setting} must be an address on a private network and a port: 10.0.0.5:5432.")


def refusal(port: int, host: str = HOST) -> str | None:
    """Why a server could not listen on the port, if it could not."""
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        return error.strerror.partition(" (")[0] if error.strerror else str(error)
    return None


def is_open(port: int, host: str = HOST) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def require_free(port: int, host: str = HOST, setting: str = "--port") -> None:
    if reason := refusal(port, host):
        place = f"port {port}" if host == HOST else f"{host}:{port}"
        raise UserError(f"Cannot listen on {place}: {reason}. Choose another with {setting}.")


def choose(preferred: int | None = None, taken: Collection[int] = ()) -> int:
    for port in [preferred, *random.sample(INTERNAL, 100)]:
        if port and port not in taken and not refusal(port) and _claim(port):
            return port
    raise UserError(f"Found no free port on {HOST} from {INTERNAL[0]} to {INTERNAL[-1]}.")


def _claim(port: int) -> bool:
    """Keeps other stacks from choosing a port, whose server may start a minute later.

    The claim is a name among Linux's abstract sockets, which goes when this process ends.
    """
    with socket.socket(socket.AF_UNIX) as claim:
        try:
            claim.bind(f"\0vitrina-port-{port}")
        except OSError:
            return False
        claim.detach()
    return True
