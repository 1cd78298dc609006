"""Which PostgREST nginx asks for whom, and what it refuses while they are full."""

import base64
import hmac
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import httpx2
import pytest

from tests.operations.serving import running_nginx
from tests.servers import eventually
from tests.stack.test_nginx import stand_in
from vitrina.stack import ports

SECRET = "a secret with | and $ in it, of over 32 characters"
SEARCH = "/api/v1/search?restaurant=centre&q=a"
WEBHOOK = "/api/webhooks/iiko"
ORDER = "/api/guest/v1/rpc/place_order"
SLOW_LANE = 32


def bearer(secret):
    signature = base64.urlsafe_b64encode(hmac.digest(secret.encode(), b"e30.e30", "sha256"))
    return {"Authorization": f"Bearer e30.e30.{signature.decode().rstrip('=')}"}


@pytest.fixture
def site(tmp_path):
    with stand_in() as main, stand_in() as public, stand_in() as slow:
        env = {
            "PUBLIC_POSTGREST": f"{ports.HOST}:{public.server_port}",
            "SLOW_POSTGREST": f"{ports.HOST}:{slow.server_port}",
            "VITRINA_JWT_SECRET": SECRET,
            "VITRINA_RATE_LIMIT": "1000",
        }
        with (
            running_nginx(tmp_path, main.server_port, env) as url,
            httpx2.Client(base_url=url, trust_env=False) as web,
        ):
            yield SimpleNamespace(web=web, main=main, public=public, slow=slow)


def server_of(site, method, path, **options):
    servers = {name: getattr(site, name).requests for name in ("main", "public", "slow")}
    for requests in servers.values():
        requests.clear()
    site.web.request(method, path, **options).raise_for_status()
    return " ".join(name for name, requests in servers.items() if requests)


def leave_waiting(site, visitors, path, address):
    visitor = visitors.enter_context(closing(HTTPConnection(site.web.base_url.netloc.decode())))
    visitor.request("GET", path, headers={"X-Forwarded-For": address})


def test_no_anonymous_read_reaches_the_main_server(site):
    expected = {
        "/api/v1/menu?restaurant=centre": "public",
        "/api/v1/product?restaurant=centre&slug=kola": "slow",
        "/api/v1/restaurants": "public",
        "/api/v1/restaurants?order=name": "public",
        "/api/v1/order_terms?restaurant=eq.centre": "public",
        "/api/v1/menu_snapshots?select=restaurant,revision": "public",
        SEARCH: "slow",
        "/api/v1/menu?restaurant=%63entre": "slow",
        "/api/v1/restaurants?name=match.a": "slow",
        "/api/v1/order_terms": "slow",
        "/api/v1/slots?restaurant=centre&service=PICKUP": "slow",
        "/api/v1/menu?restaurant=centre&due_at=2030-01-01T09:00Z": "slow",
        "/api/v1/menu_snapshots": "slow",
        "/api/v1/streets?restaurant=eq.centre": "slow",
        "/api/v1/rpc/search?restaurant=centre&q=a": "slow",
        "/api/admin/v1/": "slow",
        "/api/admin/v1/products": "slow",
    }
    assert {path: server_of(site, "GET", path) for path in expected} == expected


def test_anonymous_suggestions_stay_off_the_servers_that_sell(site):
    assert server_of(site, "POST", "/api/guest/v1/rpc/suggest_addresses", json={}) == "slow"


def test_a_large_request_goes_to_the_slow_server(site):
    for path, usual in {"/api/v1/quote": "public", "/api/guest/v1/rpc/login": "main"}.items():
        assert server_of(site, "POST", path, json={}) == usual
        assert server_of(site, "POST", path, json={"a": "a" * 10_000}) == "slow"


def test_only_a_token_that_this_site_signed_reaches_the_main_server(site):
    for path in (ORDER, "/api/admin/v1/rpc/save_product", "/api/franchise/v1/rpc/hide_product"):
        assert server_of(site, "POST", path, json={}, headers=bearer(SECRET)) == "main"
        for claim in ({}, bearer("another"), {"Authorization": "Basic a"}):
            assert server_of(site, "POST", path, json={}, headers=claim) == "slow"
    upload = "/api/admin/v1/rpc/upload_image"
    assert server_of(site, "POST", upload, headers=bearer(SECRET)) == "main"
    assert site.web.post(upload, headers=bearer("another")).status_code == 401


@pytest.mark.parametrize(
    ("path", "overflow"),
    [("/api/admin/v1/rpc/login", "slow"), ("/api/guest/v1/rpc/refresh", "public")],
)
def test_signing_in_takes_one_main_connection_at_most(site, path, overflow):
    site.main.is_hanging = True
    with closing(HTTPConnection(site.web.base_url.netloc.decode())) as first:
        first.request("POST", path, "{}", {"Content-Type": "application/json"})
        eventually(lambda: site.main.requests)
        assert server_of(site, "POST", path, json={}) == overflow


def test_a_webhooks_events_are_passed_on_only_once_its_token_has_passed(site):
    real, forged = ({"Authorization": token} for token in ("real", "forged"))
    for events in ([1], [2]):
        assert site.web.post(WEBHOOK, json=events, headers=real).is_success
    site.main.status = 401
    for _ in range(2):
        assert site.web.post(WEBHOOK, json=[3], headers=forged).status_code == 401
    assert [asked.body for asked in site.main.requests] == [b"[]", b"[1]", b"[2]", b"[]", b"[]"]


def test_a_full_lane_refuses_the_rest_and_holds_up_no_other(site):
    site.slow.is_hanging = True
    # They hang up at once, which must not free their places.
    with ExitStack() as visitors:
        for number in range(SLOW_LANE):
            leave_waiting(site, visitors, SEARCH, f"192.0.2.{number}")
        eventually(lambda: len(site.slow.requests) == SLOW_LANE)

    refused = site.web.get(SEARCH)
    assert (refused.status_code, refused.json()["code"]) == (503, "UNAVAILABLE")
    assert (refused.headers["Retry-After"], len(site.slow.requests)) == ("1", SLOW_LANE)
    assert site.web.post("/api/v1/quote", json={}).is_success
    assert site.web.post(ORDER, json={}, headers=bearer(SECRET)).is_success
    site.slow.release.set()
    eventually(lambda: site.web.get(SEARCH).is_success)


def test_one_address_cannot_fill_a_slow_lane(site):
    site.slow.is_hanging = True
    with ExitStack() as visitors:
        for _ in range(8):
            leave_waiting(site, visitors, SEARCH, "192.0.2.1")
        eventually(lambda: len(site.slow.requests) == 8)
        site.slow.is_hanging = False
        greedy = site.web.get(SEARCH, headers={"X-Forwarded-For": "192.0.2.1"})
        assert (greedy.status_code, greedy.json()["code"]) == (429, "RATE_LIMITED")
        assert site.web.get(SEARCH, headers={"X-Forwarded-For": "192.0.2.2"}).is_success


def test_a_body_that_never_ends_holds_no_place(site):
    with ExitStack() as visitors:
        for _ in range(100):
            address = (ports.HOST, site.web.base_url.port)
            visitor = visitors.enter_context(socket.create_connection(address))
            visitor.sendall(b"POST /api/v1/quote HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        assert site.web.post("/api/v1/quote", json={}).is_success


def test_the_site_is_healthy_only_while_every_server_is(site):
    assert site.web.get("/healthz").json() == {"status": "ok"}
    for server in (site.main, site.public, site.slow):
        server.status = 503
        reply = site.web.get("/healthz")
        assert (reply.status_code, reply.json()["code"]) == (503, "UNAVAILABLE")
        server.status = 200
