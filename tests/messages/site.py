"""A site that takes change notices. At /slow it answers only once it is released."""

import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        received = self.server.received[self.path]
        received.append((body, dict(self.headers)))
        if self.path == "/slow":
            self.server.released.wait()
        statuses = {"/moved": 307, "/flaky": 500 if len(received) == 1 else 204}
        with suppress(ConnectionError):
            self.send_response(statuses.get(self.path, 204))
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        site.received, site.released = defaultdict(list), threading.Event()
        site.url = f"http://127.0.0.1:{site.server_port}"
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            site.released.set()
            site.shutdown()
