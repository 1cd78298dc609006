"""`vitrina demo`, from its first start to a restart."""

import socket

import httpx
import pytest

from tests.servers import Stack, eventually
from vitrina.stack import ports


def get(stack, path, **params):
    reply = httpx.get(f"{stack.url}/api/v1/{path}", params=params, trust_env=False)
    return reply.raise_for_status().json()


def prices(stack, slug):
    menu = get(stack, "menu", restaurant=slug)
    return [variant["price"] for product in menu["products"] for variant in product["variants"]]


@pytest.fixture
def users_iiko():
    """A listener in the place of the iiko that the user's environment names."""
    with socket.create_server((ports.HOST, 0)) as listener:
        listener.setblocking(False)
        yield listener


def test_the_demo_follows_its_own_simulator_and_survives_a_restart(tmp_path, users_iiko):
    env = {
        "VITRINA_IIKO_URL": f"http://{ports.HOST}:{users_iiko.getsockname()[1]}",
        "VITRINA_IIKO_KEY": "the-users-own-key",
    }
    demo = Stack(tmp_path / "home", env, "demo")
    with demo:
        slugs = [restaurant["slug"] for restaurant in get(demo, "restaurants")]
        assert len(slugs) == 3
        for slug in slugs:
            assert f"{demo.url}/api/v1/menu?restaurant={slug}" in demo.output
            assert max(prices(demo, slug)) > 0
        simulator = demo.saved["VITRINA_IIKO_URL"]
        assert simulator in demo.output
        assert slugs[0] in demo.cli("status").stdout

        assert demo.cli("config", "set", "menu_interval", "5s").returncode == 0
        change = {"item": "Пепперони 30 см", "price": 987.65}
        httpx.post(f"{simulator}/control/reprice", json=change, trust_env=False).raise_for_status()
        eventually(lambda: 98765 in prices(demo, slugs[0]), 180)
        repriced = prices(demo, slugs[0])

    refused = demo.cli("up", "--port", demo.port)
    assert (refused.returncode, "VITRINA_HOME" in refused.stderr) == (1, True)

    with demo:
        assert demo.cli("sync").returncode == 0
        assert prices(demo, slugs[0]) == repriced

        demo.stop("postgres")
        menu = f"{demo.url}/api/v1/menu?restaurant={slugs[0]}"
        eventually(lambda: httpx.get(menu, trust_env=False).headers.get("X-Cache") == "STALE")
        assert prices(demo, slugs[0]) == repriced

    with pytest.raises(BlockingIOError):
        users_iiko.accept()
