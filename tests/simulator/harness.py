"""Runs a simulator, and calls it as an integration would."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager

import httpx2

from tests.iiko_requests import NOT_THE_PRODUCT
from vitrina.simulator.control import Control

APP_ID = "6f1c0c0e-3a52-4d0b-9d7e-5b1a2c3d4e5f"
SECRET = "secret-of-the-tests"
TOKEN = "/api/v2/access_token"
MENUS = "/api/2/menu"
V3 = "/api/menu/v3/by_id"
V2 = "/api/2/menu/by_id"


@contextmanager
def simulator(*options, **environment):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("VITRINA_")}
    command = [sys.executable, "-m", "vitrina.simulator", "--port", "0", *options]
    with subprocess.Popen(
        command, env=inherited | environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            with closing(Control(process.stdout.readline().split()[-1])) as control:
                yield control
        finally:
            process.terminate()


class Caller:
    def __init__(self, control, key):
        self.key = key
        self.http = httpx2.Client(base_url=control.url, trust_env=False, timeout=30)
        self.http.headers["User-Agent"] = NOT_THE_PRODUCT
        account = control.account(key)
        self.organizations = [o.id for o in account.organizations]
        self.organization = self.organizations[0]
        self.terminal_group = account.organizations[0].terminal_group_ids[0]
        self.menu = account.menu_ids[0]
        self.http.headers["Authorization"] = f"Bearer {self.log_in().json()['token']}"

    def post(self, path, **body):
        return self.http.post(path, json=body)

    def log_in(self, **changes):
        body = {"apiKey": self.key, "appId": APP_ID, "clientSecret": SECRET}
        return self.post(TOKEN, **body | changes)

    def v3(self, **changes):
        body = {"externalMenuId": self.menu, "organizationId": self.organization}
        return self.post(V3, **body | changes)

    def v2(self, **changes):
        body = {"externalMenuId": self.menu, "organizationIds": [self.organization]}
        return self.post(V2, **body | changes)

    def stop_lists(self, **options):
        return self.post("/api/1/stop_lists", organizationIds=self.organizations, **options)


def v3_dishes(menu):
    return {i["name"]: i for group in menu["itemsGroups"] for i in group["items"]}


def v2_dishes(menu):
    return {i["name"]: i for category in menu["itemCategories"] for i in category["items"]}
