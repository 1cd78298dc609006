"""A pictures' host on loopback, which notes what it is asked."""

import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

Reply = Callable[[BaseHTTPRequestHandler], None]


def reply(status: int, body: bytes = b"", **headers: str) -> Reply:
    def send(request: BaseHTTPRequestHandler) -> None:
        request.send_response(status)
        for name, text in {"Content_Length": str(len(body)), **headers}.items():
            request.send_header(name.replace("_", "-"), text)
        request.end_headers()
        request.wfile.write(body)

    return send


class Handler(BaseHTTPRequestHandler):
    server: "Host"

    def do_GET(self) -> None:
        self.server.asked.append((self.path, dict(self.headers)))
        # A client that has seen enough hangs up.
        with suppress(OSError):
            self.server.replies.get(self.path, reply(404))(self)

    def log_message(self, *_: object) -> None:
        pass


class Host(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies: dict[str, Reply] = {}
        self.asked: list[tuple[str, dict[str, str]]] = []


@contextmanager
def running_host(tls: ssl.SSLContext | None = None) -> Iterator[Host]:
    with Host() as host:
        if tls:
            host.socket = tls.wrap_socket(host.socket, server_side=True)
        threading.Thread(target=host.serve_forever, args=(0.01,)).start()
        try:
            yield host
        finally:
            host.shutdown()
