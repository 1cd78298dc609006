"""Searches for two words: in the saved reply that MENU names, or else in the sample menu."""

import gzip
import os
import re
from pathlib import Path
from urllib.parse import urlencode

import httpx2

from benchmarks import calls, replies, worker_import
from benchmarks.calls import FLOOR, PEER, Calls
from benchmarks.report import Figure
from benchmarks.rig import Rig, check


def run(rig: Rig) -> list[Figure]:
    if file := os.environ.get("MENU"):
        publish_reply(rig, Path(file))
    else:
        worker_import.publish_catalog(rig)
    rig.db.execute("vacuum analyze")
    menu = rig.value("select payload::json from storefront.menu_snapshot")

    def address(words: str) -> str:
        return "/api/v1/search?" + urlencode({"restaurant": menu["restaurant"]["slug"], "q": words})

    with httpx2.Client(base_url=rig.url, trust_env=False) as guest:
        for product in menu["products"]:
            found = guest.get(address(product["name"][:100])).json()
            check(product["id"] in [each["id"] for each in found], "a search misses a product")

    typed = [words for words in calls.queries(menu, lengths=(2,)) if " " in words]
    searches: Calls = [(address(words), None) for words in typed]
    with calls.peer_searches(rig, menu, typed) as peer:
        rates = calls.take_turns(
            {
                FLOOR: (rig.url, lambda: [("/api/v1/restaurants", None)]),
                "search": (rig.url, lambda: searches),
                PEER: peer,
            }
        )
    size = f"{rig.value('select count(*) from iiko_import.dish')} dishes"
    shares = [100 * share for share in calls.ratios(rates, "search", FLOOR)]
    times = calls.ratios(rates, "search", PEER)
    return [
        *(Figure(f"{name}, {size}", "requests/s", samples) for name, samples in rates.items()),
        Figure("search, against the floor", "%", shares, calls.TARGETS["search"], at_least=True),
        Figure("search, against Vendure's", "×", times, 3, at_least=True),
    ]


def publish_reply(rig: Rig, file: Path) -> None:
    """The simulator gives the reply, as the organization whose prices it has."""
    reply = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    named = re.findall(r'"organizationId": *"([^"]+)"', reply.decode())[:1]
    account = rig.iiko.add_account("own", organization_ids=named)
    rig.iiko.serve("own", replies.V2 if named else replies.V3, reply)
    # The addresses of its pictures are real ones.
    rig.db.execute("select platform.set_setting('copy_iiko_pictures', 'false')")
    rig.cli("connect", "own", "--menu-api", "v2" if named else "v3", key="own")
    slug = rig.slug(account.organizations[0].id)
    rig.cli("activate", slug)
    rig.cli("sync")
    rig.cli("bootstrap", slug, "--publish")
    rig.wait_until_idle()
