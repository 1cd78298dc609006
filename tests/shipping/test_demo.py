"""An installed `vitrina demo`, from its first start to a restart."""

import io
import re
import socket

import httpx2
import pytest
from PIL import Image

from tests.access.people import Person
from tests.servers import Stack, eventually
from vitrina.stack import ports


def get(stack, path, **params):
    reply = httpx2.get(f"{stack.url}/api/v1/{path}", params=params, trust_env=False)
    return reply.raise_for_status().json()


def prices(stack, slug):
    menu = get(stack, "menu", restaurant=slug)
    return [variant["price"] for product in menu["products"] for variant in product["variants"]]


def main_pictures(stack, slug):
    """Each served product's name, and the bytes of its card as nginx serves them."""
    pictures = {}
    with httpx2.Client(base_url=stack.url, trust_env=False) as client:
        for product in get(stack, "menu", restaurant=slug)["products"]:
            main = product["images"][0]
            assert main["role"] == "MAIN"
            reply = client.get(main["presets"]["card"]["src"] + ".jpg").raise_for_status()
            assert Image.open(io.BytesIO(reply.content)).size == (320, 320)
            pictures[product["name"]] = reply.content
    return pictures


def printed_logins(stack):
    return dict(re.findall(r"(\S+@example\.com) +(.+)", stack.output))


def signed_in(stack, email, password):
    office = "franchise" if email.startswith(("owner", "manager")) else "admin"
    return Person(stack.url, office, email).sign_in(password)


@pytest.fixture
def users_iiko():
    """A listener in the place of the iiko that the user's environment names."""
    with socket.create_server((ports.HOST, 0)) as listener:
        listener.setblocking(False)
        yield listener


def test_the_demo_follows_its_own_simulator_and_survives_a_restart(installed, tmp_path, users_iiko):
    env = {
        "VITRINA_IIKO_URL": f"http://{ports.HOST}:{users_iiko.getsockname()[1]}",
        "VITRINA_IIKO_KEY": "the-users-own-key",
    }
    demo = Stack(tmp_path / "home", env, "demo", vitrina=(installed.venv / "bin/vitrina",))
    with demo:
        slugs = [restaurant["slug"] for restaurant in get(demo, "restaurants")]
        assert len(slugs) == 3
        for slug in slugs:
            assert f"{demo.url}/api/v1/menu?restaurant={slug}" in demo.output
            assert max(prices(demo, slug)) > 0
            pictures = main_pictures(demo, slug)
            assert len(pictures) > 100
            assert pictures["Пепперони"] != pictures["Маргарита"]
            served = httpx2.get(f"{demo.url}/api/v1/menu?restaurant={slug}", trust_env=False)
            assert len(served.content) < 300_000
            assert served.num_bytes_downloaded < 60_000
        assert [terms["is_open"] for terms in get(demo, "order_terms")] == [True] * 3
        simulator = demo.saved["VITRINA_IIKO_URL"]
        assert simulator in demo.output
        assert slugs[0] in demo.cli("status").stdout

        assert f"{demo.url}/admin/" in demo.output
        with httpx2.Client(base_url=demo.url, trust_env=False) as site:
            for page in ("/", "/admin/"):
                script = re.search(r'<script[^>]* src="(.*?)"', site.get(page).text)[1]
                assert site.get(script).headers["Content-Type"] == "text/javascript"
        logins = printed_logins(demo)
        staff = {email: signed_in(demo, email, password) for email, password in logins.items()}
        admin = staff["admin@example.com"]
        drafts = [product["name"] for product in admin.rows("products", status="DRAFT")]
        gifts = ["Морс в подарок", *["Чизкейк в подарок"] * 2]
        assert sorted(drafts) == sorted(["Доставка", *gifts, "Коул-слоу", "Тархун"])
        fork = admin.row("products", slug="vilka")
        assert (fork["status"], fork["is_sold_alone"], fork["max_per_order"]) == (
            "PUBLISHED",
            False,
            10,
        )
        held = [role for person in admin.rows("staff") for role in person["roles"]]
        assert sorted(held) == sorted(role["code"] for role in admin.rows("roles"))
        assert len(set(logins.values())) == len(held)
        assert (demo.home / "demo-passwords.env").stat().st_mode & 0o077 == 0
        changed = {"VITRINA_ADMIN_PASSWORD": "another password"}
        assert demo.cli("admin", "reset", "viewer@example.com", env=changed).returncode == 0

        assert demo.cli("config", "set", "menu_interval", "5s").returncode == 0
        change = {"item": "Пепперони 30 см", "price": 987.65}
        httpx2.post(f"{simulator}/control/reprice", json=change, trust_env=False).raise_for_status()
        eventually(lambda: 98765 in prices(demo, slugs[0]), 180)
        repriced = prices(demo, slugs[0])

    refused = demo.cli("up", "--port", demo.port)
    assert (refused.returncode, "VITRINA_HOME" in refused.stderr) == (1, True)

    with demo:
        changed = {"viewer@example.com": "(the password has been changed)"}
        assert printed_logins(demo) == logins | changed
        assert demo.cli("sync").returncode == 0
        assert prices(demo, slugs[0]) == repriced

        demo.stop("postgres")
        menu = f"{demo.url}/api/v1/menu?restaurant={slugs[0]}"
        eventually(lambda: httpx2.get(menu, trust_env=False).headers.get("X-Cache") == "STALE")
        assert prices(demo, slugs[0]) == repriced

    with pytest.raises(BlockingIOError):
        users_iiko.accept()
