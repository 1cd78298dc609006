"""Anonymous requests from many addresses, for a few seconds, at a drill's own stack."""

import asyncio
import json
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from random import Random
from urllib.parse import quote

from vitrina.stack import ports

CONNECTIONS = 300
# Each connection sends at most ten requests a second.
PACE_SECONDS = 0.1
# Stands for something new in each request.
ANY = "{any}"


def kinds(slug, product, lines, script):
    """Each flood's requests, as (path, body, Authorization)."""
    cart, spelt = {"restaurant": slug, "lines": lines}, slug.upper()
    wrong_password = {"email": f"{ANY}@example.com", "password": "not the password"}
    floods = {
        "searches": [(f"/api/v1/search?restaurant={slug}&q={quote('пицца с сыром')}", None, "")],
        "lists": [
            ("/api/v1/menu_snapshots?payload->>products=match.(.*a){9}b", None, ""),
            ("/api/v1/menu_snapshots?select=" + ",".join(["payload::jsonb"] * 30), None, ""),
            ("/api/v1/menu_snapshots", None, ""),
            ("/api/v1/restaurants?name=imatch.(.*a.*){9}b", None, ""),
            ("/api/v1/order_terms", None, ""),
        ],
        "quotes": [
            ("/api/v1/quote", cart, ""),
            ("/api/v1/quote", cart | {"lines": lines * 100}, ""),
        ],
        "products": [(f"/api/v1/product?restaurant={slug}&slug={product}", None, "")],
        "pages": [
            (path, None, "") for path in (f"/{slug}", f"/{slug}/category/{ANY}", "/sitemap.xml")
        ],
        "menus": [
            (f"/api/v1/menu?restaurant={slug}", None, ""),
            (f"/api/v1/menu?restaurant={ANY}", None, ""),
            (f"/api/v1/menu?restaurant={spelt}", None, ""),
        ],
        "sign-ins": [
            ("/api/admin/v1/rpc/login", wrong_password, ""),
            ("/api/guest/v1/rpc/login", {"phone": "+79990000000", "code": "000000"}, ""),
            ("/api/guest/v1/rpc/refresh", {"refresh_token": ANY}, ""),
        ],
        "suggestions": [("/api/guest/v1/rpc/suggest_addresses", {"query": f"Mira {ANY}"}, "")],
        "false tokens": [
            ("/api/admin/v1/products", None, ""),
            ("/api/guest/v1/rpc/place_order", {}, f"Bearer e30.e30.{ANY}"),
            ("/api/webhooks/iiko", [], ANY),
        ],
        "service": [("/healthz", None, ""), ("/api/admin/v1/", None, ""), (script, None, "")],
    }
    return floods | {"everything": [each for requests in floods.values() for each in requests]}


def _written(path, body, token, random):
    fresh = f"{random.getrandbits(64):x}"
    content = "" if body is None else json.dumps(body).replace(ANY, fresh)
    head = (
        f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        f"X-Forwarded-For: 198.18.{random.randrange(256)}.{random.randrange(256)}\r\n"
        f"Authorization: {token}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    )
    return (head.replace(ANY, fresh) + content).encode()


async def _visit(port, requests, until, random, statuses):
    await asyncio.sleep(random.uniform(0, PACE_SECONDS))
    while time.monotonic() < until:
        reader, writer = await asyncio.open_connection(ports.HOST, port)
        writer.write(_written(*random.choice(requests), random))
        reply, _ = await asyncio.gather(reader.read(), asyncio.sleep(PACE_SECONDS))
        writer.close()
        statuses[reply[9:12].decode() or "no reply"] += 1


def _flood(port, requests, seconds):
    statuses, until = Counter(), time.monotonic() + seconds

    async def visit_all():
        visits = (_visit(port, requests, until, Random(n), statuses) for n in range(CONNECTIONS))
        await asyncio.gather(*visits)

    asyncio.run(visit_all())
    return statuses


@contextmanager
def flooder():
    """Yields what starts a flood, in a process that cannot hold up the caller's own timings."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(kinds, "", "", [], "").result()
        yield lambda port, requests, seconds: pool.submit(_flood, port, requests, seconds)
