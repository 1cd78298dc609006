"""What a stack tells systemd, when that runs it."""

import os
import socket


def say_ready() -> None:
    """`systemctl start` returns only then."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.sendto(b"READY=1", "\0" + address[1:] if address[0] == "@" else address)
