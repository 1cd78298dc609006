"""One stack with three restaurants, whose schedule runs in seconds."""

import shutil
import warnings
from contextlib import ExitStack, closing

import pytest

from tests.drills.small_disk import small_disk
from tests.drills.traffic import Traffic
from tests.media.site import Minio, running_site
from tests.servers import eventually
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import Chain
from vitrina.demo.simulators.messages import credentials

SETTINGS = {
    "require_image": "false",
    "edit_debounce": "1 second",
    "order_poll_interval": "2 seconds",
    "breaker_pause": "3 seconds",
    "guest_open_orders": "1000",
    "guest_daily_orders": "1000",
    "restaurant_daily_orders": "100000",
    "login_codes_per_address": "100000",
}
POLLING = {"menu_interval": "3 seconds", "stop_list_interval": "4 seconds"}


@pytest.fixture(scope="package")
def disk(tmp_path_factory):
    with small_disk(tmp_path_factory.mktemp("disk")) as mounted:
        yield mounted


@pytest.fixture(scope="package")
def traffic(tmp_path_factory, disk):
    with ExitStack() as running:
        iiko, minio = running.enter_context(simulator()), None
        if shutil.which("micromamba"):
            minio = running.enter_context(closing(Minio(tmp_path_factory.mktemp("minio"))))
            minio.start()
        else:
            warnings.warn("The drills use a folder: MinIO needs micromamba on PATH.", stacklevel=1)
        env = {
            **credentials.environment(iiko.url),
            "VITRINA_IIKO_URL": iiko.url,
            "VITRINA_IIKO_APP_ID": APP_ID,
            "VITRINA_IIKO_CLIENT_SECRET": SECRET,
            "VITRINA_IIKO_TIMEOUT": "3",
            "VITRINA_IIKO_MENU_TIMEOUT": "3",
        }
        site = running.enter_context(running_site(env, minio, disk and disk.folder))

        def configure(settings):
            for setting in settings.items():
                site.db.rows("select platform.set_setting(%s, %s)", *setting)

        configure(SETTINGS)
        chain = Chain(site.stack, site.db, iiko, restaurants=3)
        # Or it would stay a draft, and the oracle expects every dish on the site.
        [free] = [dish for dish in chain.iiko.dishes() if dish.name == "Вилка"]
        for organization in chain.organizations:
            chain.iiko.reprice(free.id, 5, organization, free.size_id)
        chain.connect().activate().cli("bootstrap", chain.slug, "--publish")
        site.db.rows("select iiko_import.request_webhooks(%s, %s, false)", chain.id, site.stack.url)
        site.db.rows(
            """select ordering.configure(id, '{"is_enabled": true}') from restaurant.restaurant"""
        )
        chain.idle()
        eventually(lambda: all(chain.iiko.webhook(id) for id in chain.organizations))
        eventually(lambda: site.db.value("select platform.has_provider('SMS')"))
        traffic = Traffic(site, chain)
        configure(POLLING)
        assert traffic.catch_up() == []
        yield traffic
