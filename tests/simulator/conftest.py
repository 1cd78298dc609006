from uuid import uuid4

import pytest

from tests.simulator.harness import APP_ID, SECRET, Caller, simulator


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
