"""One stack with two workers, and a simulator, for all these tests."""

import subprocess

import pytest

from tests.access import chains
from tests.access.people import PASSWORD, Person
from tests.messages.site import serving
from tests.servers import running_stack
from tests.simulator import harness
from vitrina.demo.simulators.messages import credentials
from vitrina.stack.programs import dies_with_parent


@pytest.fixture(scope="module")
def simulator():
    with harness.simulator() as control:
        yield control


@pytest.fixture(scope="module")
def site():
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def stack(simulator, site):
    env = {
        **credentials.environment(simulator.url),
        "VITRINA_IIKO_URL": simulator.url,
        "VITRINA_IIKO_APP_ID": harness.APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": harness.SECRET,
        "VITRINA_TRUSTED_PROXIES": "127.0.0.1",
        "VITRINA_TRUSTED_RECEIVERS": site.url,
        "no_proxy": "127.0.0.1",
    }
    with running_stack(env) as running, (running.home / "logs/second.log").open("w") as log:
        command = [*dies_with_parent(), *running.vitrina, "worker"]
        with subprocess.Popen(command, env=running.env, stderr=log) as second:
            yield running
            second.terminate()


@pytest.fixture(scope="module")
def admin(stack):
    person = Person(stack.url, "admin", "first@example.com")
    done = stack.cli("admin", "create", person.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
    assert done.returncode == 0, done.stderr
    person.sign_in().call("set_setting", key="alert_gathering", value="0 seconds")
    return person


@pytest.fixture(scope="module")
def chain(admin, simulator):
    return chains.new_chain(admin, simulator).open()
