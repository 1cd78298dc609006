"""Vendure, with the products of a menu, in a database of its own on the rig's PostgreSQL."""

import csv
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import httpx2
import psycopg

from benchmarks import npm
from benchmarks.prices import Prices
from benchmarks.rig import Rig, check, wait_for
from vitrina.stack import ports
from vitrina.stack.programs import dies_with_parent

INSTALLED = npm.TOOLS / "vendure"

COLUMNS = [
    *("name", "slug", "description", "assets", "facets", "optionGroups", "optionValues", "sku"),
    *("price", "taxCategory", "stockOnHand", "trackInventory", "variantAssets", "variantFacets"),
]
SEARCH = """{
    search(input: {take: 250, groupByProduct: false}) { totalItems items {
        productId productName slug description productVariantId productVariantName sku
        currencyCode inStock facetValueIds collectionIds
        price { ... on SinglePrice { value } } priceWithTax { ... on SinglePrice { value } }
    } }
}"""
LOGIN = """mutation ($password: String!) {
    login(username: "admin", password: $password) { __typename }
}"""
UPDATE = """mutation ($input: [UpdateProductVariantInput!]!) {
    updateProductVariants(input: $input) { id }
}"""
VARIANTS = "{ productVariants(options: {take: 250}) { items { id sku price } } }"
UNFINISHED_JOBS = "select count(*) from job_record where state <> 'COMPLETED'"


@dataclass
class Peer:
    url: str
    admin: httpx2.Client

    def ask(self, query: str, **variables: object) -> Any:
        reply = self.admin.post("/admin-api", json={"query": query, "variables": variables})
        check("errors" not in reply.json(), f"Vendure said {reply.text[:300]}")
        return reply.json()["data"]

    def reprice(self, prices: Prices) -> float:
        """Sends every price in one call, and returns the milliseconds until it was answered."""
        variants = self.ask(VARIANTS)["productVariants"]["items"]
        changes = [{"id": v["id"], "price": prices[int(v["sku"])]} for v in variants]
        started = time.perf_counter()
        self.ask(UPDATE, input=changes)
        took = time.perf_counter() - started
        variants = self.ask(VARIANTS)["productVariants"]["items"]
        check({int(v["sku"]): v["price"] for v in variants} == prices, "Vendure has other prices")
        return 1000 * took


@contextmanager
def running_peer(rig: Rig, menu: dict[str, Any]) -> Iterator[Peer]:
    npm.install("vendure")
    rig.db.execute("create database vendure")
    dsn = urlsplit(rig.dsn)._replace(path="/vendure").geturl()
    port, password = ports.choose(), uuid4().hex
    env = {
        "PATH": os.environ["PATH"],
        "NODE_ENV": "production",
        "VENDURE_DISABLE_TELEMETRY": "true",
        "DATABASE_URL": dsn,
        "PORT": str(port),
        "ADMIN_PASSWORD": password,
    }
    file = rig.folder / "products.csv"
    write_products(menu, file)
    categories = [category["slug"] for category in menu["categories"]]
    # Its worker stops here, so that neither polling nor indexing slows what is timed.
    with (
        node(env, "loaded", "load.mjs", str(file), *categories),
        psycopg.connect(dsn, autocommit=True) as db,
    ):
        wait_for(lambda: db.execute(UNFINISHED_JOBS).fetchone() == (0,), "Vendure's index")
        db.execute("analyze")

    url = f"http://{ports.HOST}:{port}"
    with (
        node(env, "serving", "serve.mjs"),
        httpx2.Client(base_url=url, trust_env=False, timeout=120) as admin,
    ):
        peer = Peer(url, admin)
        peer.ask(LOGIN, password=password)
        yield peer


def write_products(menu: dict[str, Any], path: Path) -> None:
    """A row for each variant, whose id is its SKU. The first also describes its product."""
    categories = {category["id"]: category["slug"] for category in menu["categories"]}
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        for product in menu["products"]:
            axis = product["axis"]
            heading = {field: product[field] for field in ("name", "slug", "description")} | {
                "facets": f"category:{categories[product['primary_category_id']]}",
                "optionGroups": axis and axis["name"],
            }
            for variant in product["variants"]:
                own = {
                    "optionValues": axis and variant["name"],
                    "sku": variant["id"],
                    "price": "{}.{:02}".format(*divmod(variant["price"], 100)),
                    "taxCategory": "standard",
                    "stockOnHand": 0,
                    "trackInventory": "false",
                }
                writer.writerow(heading | own)
                heading = {}


@contextmanager
def node(env: dict[str, str], is_ready: str, *arguments: str) -> Iterator[None]:
    command = [*dies_with_parent("KILL"), "node", "--no-deprecation", *arguments]
    log = INSTALLED / "output.log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=INSTALLED, env=env, stdout=output) as process,
    ):
        try:
            wait_for(
                lambda: is_ready in log.read_text().splitlines() or process.poll() is not None,
                "Vendure",
            )
            check(process.poll() is None, f"Vendure's {arguments[0]} ended: {log.read_text()}")
            yield
        finally:
            process.kill()
