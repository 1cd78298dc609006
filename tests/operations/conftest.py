"""One stack with a menu, a picture and an editor, which every test here leaves in working order."""

from contextlib import closing

import pytest

from tests.media import drawn
from tests.media.site import running_site
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import Chain
from vitrina.demo.simulators.messages import credentials
from vitrina.stack import ports


@pytest.fixture(scope="package")
def iiko():
    with simulator() as control:
        yield control


@pytest.fixture(scope="package")
def env(iiko):
    return {
        **credentials.environment(iiko.url),
        "VITRINA_IIKO_URL": iiko.url,
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
        "no_proxy": "127.0.0.1",
    }


@pytest.fixture(scope="package")
def site(env):
    # Not the address that the stack itself uses.
    elsewhere = "127.0.0.2"
    with running_site(
        env | {"VITRINA_DATABASE_LISTEN": f"{elsewhere}:{ports.choose()}"}
    ) as running:
        running.remote_dsn = running.stack.dsn.replace(ports.HOST, elsewhere)
        settings = {
            "require_image": "false",
            "edit_debounce": "0 seconds",
            **{f"{job}_interval": "7 days" for job in ("directory", "menu", "stop_list")},
        }
        for setting in settings.items():
            running.db.rows("select platform.set_setting(%s, %s)", *setting)
        running.picture_id = running.ready(drawn.photo(32, 32))
        yield running


@pytest.fixture(scope="package")
def chain(site, iiko):
    with closing(Chain(site.stack, site.db, iiko, restaurants=2)) as first:
        first.connect().activate().cli("bootstrap", first.slug, "--publish")
        site.db.rows(
            """select ordering.configure(id, '{"is_enabled": true}') from restaurant.restaurant"""
        )
        first.idle()
        yield first
