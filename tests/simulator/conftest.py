import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from uuid import uuid4

import pytest

from tests.simulator.harness import APP_ID, SECRET, Caller, simulator
from tests.simulator.waiter import Waiter


@pytest.fixture(scope="package")
def control():
    with simulator("--app-id", APP_ID, "--client-secret", SECRET) as control:
        yield control


@pytest.fixture
def connect(control):
    callers = []

    def connect(key=None, **options):
        key = key or uuid4().hex
        control.add_account(key, **options)
        callers.append(Caller(control, key))
        return callers[-1]

    yield connect
    for caller in callers:
        caller.http.close()


@pytest.fixture
def iiko(connect):
    return connect(restaurants=2)


@pytest.fixture
def waiter(control, iiko):
    control.kitchen(iiko.key, accept_after=0)
    return Waiter(control, iiko)


@pytest.fixture
def receiver():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            received.append((self.headers["Authorization"], json.loads(body)))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/", received
        server.shutdown()
