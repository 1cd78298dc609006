"""Set UPDATE_FIXTURES=1 to rewrite the files from the simulator."""

import json
import os
import re
from pathlib import Path

from tests.simulator.harness import MENUS

FIXTURES = Path(__file__).parents[2] / "fixtures" / "iiko"
PINNED = {
    "correlationId": '"3d0f6a52-7c1e-4b8a-9f24-6e5d4c3b2a10"',
    "revision": "1790000000",
    "dateAdd": '"2026-09-21 14:13:20.000"',
}


def pretty(response):
    text = json.dumps(response.raise_for_status().json(), ensure_ascii=False, indent=2) + "\n"
    for field, value in PINNED.items():
        text = re.sub(f'"{field}": [^,\n]+', f'"{field}": {value}', text)
    return text


def test_the_fixtures_are_what_the_simulator_serves(control, connect):
    iiko = connect("fixtures", seed=1)
    control.stop(iiko.key, iiko.organization, "Маргарита", size_id="30 см")
    control.stop(iiko.key, iiko.organization, "Халапеньо")
    control.stop(iiko.key, iiko.organization, "Чизкейк", balance=3)
    replies = {
        "organizations": iiko.post("/api/1/organizations", returnAdditionalInfo=True),
        "terminal-groups": iiko.post("/api/1/terminal_groups", organizationIds=iiko.organizations),
        "menu-list": iiko.post(MENUS),
        "menu-v3": iiko.v3(),
        "menu-v2": iiko.v2(),
        "stop-list": iiko.stop_lists(returnSize=True),
    }
    for name, response in replies.items():
        file = FIXTURES / f"{name}.json"
        if os.environ.get("UPDATE_FIXTURES"):
            file.write_text(pretty(response), "utf-8")
        assert file.read_text("utf-8") == pretty(response)
