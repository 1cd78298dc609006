"""nginx's configuration, in front of a stand-in for PostgREST that records what it is asked."""

import json
import re
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from tests.servers import eventually
from vitrina.assets import ASSETS
from vitrina.errors import UserError
from vitrina.stack import nginx, ports

MENU = "/api/v1/menu?restaurant=centre"
TOKEN = "metrics-token"


class Upstream(BaseHTTPRequestHandler):
    def answer(self):
        state = self.server
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        state.requests.append(self)
        etag = f'"{state.revision}"'
        content = state.error or {"revision": state.revision}
        if state.is_hanging:
            state.release.wait()
        unchanged = state.status == 200 and etag in self.headers.get("If-None-Match", "")
        body = b"" if unchanged else json.dumps(content).encode()
        self.send_response(304 if unchanged else state.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", etag)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_OPTIONS = answer

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    with ThreadingHTTPServer((ports.HOST, 0), Upstream) as server:
        server.requests, server.revision, server.status, server.error = [], 1, 200, None
        server.is_hanging, server.release = False, threading.Event()
        server.handle_error = lambda *_: None
        server.socket.listen(512)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.release.set()
            server.shutdown()


@pytest.fixture
def upstream():
    with stand_in() as server:
        yield server


@pytest.fixture
def serve(tmp_path, upstream):
    @contextmanager
    def serving(**env):
        port = ports.choose()
        nginx.configure(tmp_path, env, port, upstream.server_port, ports.choose(taken=[port]))
        with (tmp_path / "log").open("a") as log:
            command = nginx.program().command
            server = subprocess.Popen(
                command, cwd=tmp_path, stdout=log, stderr=log, start_new_session=True
            )
        try:
            eventually(lambda: server.poll() is not None or ports.is_open(port))
            assert server.poll() is None, (tmp_path / "log").read_text()
            with httpx2.Client(base_url=f"http://{ports.HOST}:{port}", trust_env=False) as client:
                yield client
        finally:
            server.kill()
            server.wait()
            eventually(lambda: not ports.is_open(port))

    return serving


@pytest.fixture
def web(serve):
    with serve(VITRINA_RATE_LIMIT="0", VITRINA_METRICS_TOKEN=TOKEN) as client:
        yield client


def wait_for_the_next_second():
    time.sleep(1.01 - time.time() % 1)


def test_a_menu_is_compressed_only_for_clients_that_ask(web):
    plain = web.get(MENU, headers={"Accept-Encoding": "identity"})
    packed = web.get(MENU, headers={"Accept-Encoding": "gzip", "Via": "1.1 cdn"})
    assert "Content-Encoding" not in plain.headers
    assert packed.headers["Content-Encoding"] == "gzip"
    for reply in (plain, packed):
        assert reply.json() == {"revision": 1}
        assert reply.headers["Vary"] == "Accept-Encoding"
        assert reply.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize("etag", ['"1"', 'W/"1"', '"0", W/"1"'])
def test_a_known_etag_gets_304_from_a_cold_cache_and_a_warm_one(web, encoding, etag):
    headers = {"Accept-Encoding": encoding, "If-None-Match": etag}
    assert [web.get(MENU, headers=headers).status_code for _ in range(2)] == [304, 304]
    assert web.get(MENU, headers=headers | {"If-None-Match": '"0"'}).json() == {"revision": 1}


def test_a_cached_menu_lasts_only_until_the_second_ends(web, upstream):
    eventually(lambda: web.get(MENU).headers["X-Cache"] == "HIT")
    wait_for_the_next_second()
    assert web.get(MENU).headers["X-Cache"] == "REVALIDATED"
    upstream.revision = 2
    wait_for_the_next_second()
    assert web.get(MENU).json() == {"revision": 2}


def test_nothing_but_the_slug_shapes_a_menu(web, upstream):
    odd = {
        "Accept": "text/csv",
        "Accept-Profile": "api_service",
        "Authorization": "Bearer nonsense",
        "Prefer": "count=exact",
        "Range": "bytes=0-3",
    }
    for _ in range(2):
        reply = web.get("/api/v1/menu?_=17&restaurant=centre&select=x", headers=odd)
        assert (reply.status_code, reply.json()) == (200, {"revision": 1})
    asked = upstream.requests[0]
    assert asked.path == "/rpc/menu?restaurant=centre"
    assert {name: asked.headers[name] for name in odd if name in asked.headers} == {
        "Accept-Profile": "api_storefront"
    }


def test_a_stale_menu_serves_only_while_the_upstream_fails(web, upstream):
    web.get(MENU)
    upstream.revision, upstream.status = 2, 503
    wait_for_the_next_second()
    stale = web.get(MENU)
    assert (stale.headers["X-Cache"], stale.json()) == ("STALE", {"revision": 1})
    never_seen = web.get("/api/v1/menu?restaurant=other")
    assert (never_seen.status_code, never_seen.json()["code"]) == (503, "UNAVAILABLE")
    upstream.status = 200
    assert web.get(MENU).json() == {"revision": 2}


def test_a_database_that_dies_under_a_request_is_not_blamed_on_the_client(web, upstream):
    web.get(MENU)
    upstream.status, upstream.error = 400, {"code": "", "message": ""}
    wait_for_the_next_second()
    assert web.get(MENU).json() == {"revision": 1}
    # The order may have been committed, so it must not look refused.
    lost = web.post("/api/guest/v1/rpc/place_order", json={})
    assert (lost.status_code, lost.json()["code"]) == (503, "UNAVAILABLE")
    assert lost.headers["Retry-After"] == "1"
    with pytest.raises(httpx2.RemoteProtocolError, match="without sending a response"):
        web.get("/api/guest/v1/orders")
    upstream.error = {"code": "22P02", "message": ""}
    assert web.post("/api/guest/v1/rpc/place_order", json={}).status_code == 400


def test_a_hanging_upstream_cannot_use_up_the_connections(web, upstream):
    """Or a busy site would have none left to serve the last menus on."""
    web.get(MENU)
    wait_for_the_next_second()
    upstream.is_hanging = True
    with ExitStack() as visitors:
        waiting = []
        for _ in range(300):
            waiting.append(
                visitors.enter_context(closing(HTTPConnection(web.base_url.netloc.decode())))
            )
            waiting[-1].request("GET", MENU)
        assert {visitor.getresponse().headers["X-Cache"] for visitor in waiting} == {"STALE"}
        assert len(upstream.requests) < len(waiting)


def test_a_slow_reply_cannot_replace_a_newer_menu(web, upstream):
    web.get(MENU)
    upstream.revision, upstream.is_hanging = 2, True
    wait_for_the_next_second()
    with closing(HTTPConnection(web.base_url.netloc.decode())) as slow:
        slow.request("GET", MENU)
        eventually(lambda: len(upstream.requests) == 2)
        upstream.revision, upstream.is_hanging = 3, False
        overtaking = web.get(MENU).json()["revision"]
        upstream.release.set()
        slow.getresponse().read()
    upstream.status = 503
    assert web.get(MENU).json()["revision"] >= overtaking


def test_visitors_who_come_together_all_get_the_new_menu(web, upstream):
    web.get(MENU)
    upstream.revision = 2
    wait_for_the_next_second()
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(web.get, [MENU] * 8))
    assert [reply.json() for reply in replies] == [{"revision": 2}] * 8
    assert {reply.headers["Cache-Control"] for reply in replies} == {"no-cache"}


def test_a_crowd_does_not_wait_while_one_visitor_revalidates(web, upstream):
    def visit():
        link = crowd.enter_context(closing(HTTPConnection(web.base_url.netloc.decode())))
        link.request("GET", MENU)
        return link

    def second_visitor_gets_the_last_copy():
        """It has only a few seconds to come in, so on a slow machine it takes more tries."""
        web.get(MENU)
        wait_for_the_next_second()
        asked, upstream.is_hanging = len(upstream.requests), True
        upstream.release.clear()
        first = visit()
        eventually(lambda: len(upstream.requests) > asked)
        upstream.is_hanging = False
        second = web.get(MENU)
        upstream.release.set()
        first.getresponse().read()
        return second.headers["X-Cache"] == "UPDATING"

    with ExitStack() as crowd:
        for _ in range(100):
            visit().getresponse().read()
        eventually(second_visitor_gets_the_last_copy)
        upstream.revision = 2
        wait_for_the_next_second()
        assert web.get(MENU).json() == {"revision": 2}


def test_a_withdrawn_menu_does_not_come_back_in_an_outage(web, upstream):
    web.get(MENU)
    for upstream.status in (404, 503):
        wait_for_the_next_second()
        assert web.get(MENU).status_code == 404


@pytest.mark.parametrize("path", [MENU, "/api/v1/restaurants"])
def test_any_site_may_read_the_storefront(web, path):
    reply = web.get(path, headers={"Origin": "https://shop.example"})
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert "ETag" in reply.headers["Access-Control-Expose-Headers"]
    preflight = web.options(path)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (204, "*")


def test_a_client_cannot_choose_the_schema(web, upstream):
    chosen = {"Accept-Profile": "api_service", "Content-Profile": "api_service"}
    web.get("/api/v1/rpc/metrics?a=1", headers=chosen)
    [asked] = upstream.requests
    assert asked.path == "/rpc/metrics?a=1"
    assert [asked.headers.get_all(name) for name in chosen] == [["api_storefront"]] * 2


def test_a_webhook_arrives_as_bytes_with_its_token_moved_and_unlogged(web, upstream, tmp_path):
    web.post("/api/webhooks/iiko?x=1", json=[], headers={"Authorization": "hook-secret"})
    asked = upstream.requests[-1]
    assert (asked.path, asked.body) == ("/rpc/iiko_webhook", b"[]")
    assert asked.headers["Content-Type"] == "application/octet-stream"
    assert (asked.headers["X-Iiko-Token"], asked.headers["Authorization"]) == ("hook-secret", None)
    log = eventually((tmp_path / "log").read_text)
    assert json.loads(log)["path"] == "/api/webhooks/iiko"
    assert "hook-secret" not in log


@pytest.mark.parametrize(
    ("sent", "status"),
    [(f"Bearer {TOKEN}", 200), (f"Bearer {TOKEN.upper()}", 401), (TOKEN, 401), ("", 401)],
)
def test_metrics_need_the_token(web, sent, status):
    assert web.get("/metrics", headers={"Authorization": sent}).status_code == status


def test_without_a_token_nobody_gets_metrics(serve):
    with serve() as web:
        assert web.get("/metrics", headers={"Authorization": "Bearer"}).status_code == 401


@pytest.mark.parametrize(
    ("method", "path", "size", "status", "code"),
    [
        ("GET", "/api/nowhere", 0, 404, "NOT_FOUND"),
        ("GET", "/errors/429", 0, 404, "NOT_FOUND"),
        ("GET", "/api/v1/menu", 0, 400, "RESTAURANT_REQUIRED"),
        ("GET", "/api/v1/menu?restaurant=%ff", 0, 404, "UNKNOWN_RESTAURANT"),
        ("GET", "/" + "a" * 9000, 0, 414, "ADDRESS_TOO_LONG"),
        ("DELETE", MENU, 0, 405, "METHOD_NOT_ALLOWED"),
        ("GET", "/api/webhooks/iiko", 0, 405, "METHOD_NOT_ALLOWED"),
        ("POST", "/api/webhooks/iiko", 2**20 + 1, 413, "BODY_TOO_LARGE"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nginx_reports_its_own_errors_as_json(web, method, path, size, status, code):
    reply = web.request(method, path, content=b" " * size)
    assert (reply.status_code, reply.json()["code"]) == (status, code)
    assert reply.headers["Content-Type"] == "application/json"


def test_a_script_is_compressed_beforehand_and_not_for_each_request(web):
    script = re.search(r'src="(/admin/assets/[^"]+\.js)"', web.get("/admin/").text)[1]
    packed, plain = (web.get(script, headers={"Accept-Encoding": e}) for e in ("gzip", "identity"))
    assert (packed.content, packed.headers["Vary"]) == (plain.content, "Accept-Encoding")
    assert int(packed.headers["Content-Length"]) < len(plain.content)


def exhaust(web, address):
    replies = (web.get(MENU, headers={"X-Forwarded-For": address(n)}) for n in range(200))
    return next(reply for reply in replies if reply.status_code == 429)


@pytest.mark.parametrize("proxies", ["none", "10.0.0.2"])
def test_the_rate_limit_ignores_a_claimed_address_and_spares_webhooks(serve, proxies):
    with serve(VITRINA_RATE_LIMIT="1", VITRINA_TRUSTED_PROXIES=proxies) as web:
        refused = exhaust(web, lambda n: f"192.0.2.{n}")
        assert (refused.json()["code"], refused.headers["Retry-After"]) == ("RATE_LIMITED", "1")
        assert all(web.post("/api/webhooks/iiko").is_success for _ in range(10))
        assert all(web.get("/healthz").is_success for _ in range(100))


def test_a_proxy_on_this_host_is_believed_by_default_and_its_client_is_not(web, upstream):
    for sent in ({}, {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "10.0.0.1, 192.0.2.2"}):
        web.post("/api/guest/v1/rpc/request_code", json={}, headers=sent)
    callers = [asked.headers["X-Real-Ip"] for asked in upstream.requests]
    assert callers == ["127.0.0.1", "192.0.2.1", "192.0.2.2"]


@pytest.mark.parametrize(
    ("published", "is_trusted"),
    [("127.0.0.1:8080", True), ("[::1]:80", True), ("0.0.0.0:8080", False), ("8080", False)],
)
def test_compose_believes_a_proxy_by_default_only_on_loopback(tmp_path, published, is_trusted):
    render = ["sh", ASSETS / "deploy/nginx/render.sh", "8080", "postgrest:3000", "127.0.0.1:1", "/"]
    subprocess.run(render, cwd=tmp_path, env={"VITRINA_LISTEN": published}, check=True)
    assert ("set_real_ip_from" in (tmp_path / "nginx.conf").read_text()) is is_trusted


def test_behind_a_trusted_proxy_each_client_has_its_own_limit(serve):
    with serve(VITRINA_RATE_LIMIT="1", VITRINA_TRUSTED_PROXIES="10.0.0.0/8, 127.0.0.1") as web:
        exhaust(web, lambda _: "192.0.2.1")
        for n in range(2, 12):
            assert web.get(MENU, headers={"X-Forwarded-For": f"192.0.2.{n}"}).is_success


def test_a_rate_limit_of_zero_is_off(web):
    assert all(web.get(MENU).is_success for _ in range(300))


@pytest.mark.parametrize(
    "name",
    [
        "VITRINA_RATE_LIMIT",
        "VITRINA_RATE_LIMIT_EXEMPT",
        "VITRINA_METRICS_TOKEN",
        "VITRINA_TRUSTED_PROXIES",
    ],
)
def test_a_setting_that_would_break_the_configuration_is_named(tmp_path, name):
    with pytest.raises(UserError, match=name):
        nginx.configure(tmp_path, {name: '1"; x'}, 1, 2, 3)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((path, 200) for path in ("/", "/park/", "/park/product/kola", "/admin/products/7")),
        *((path, 404) for path in ("/favicon.ico", "/catalog/pizza/7", "/park/product/")),
    ],
)
def test_without_the_database_or_a_copy_a_page_is_the_plain_shell(web, upstream, path, status):
    upstream.status = 503
    reply = web.get(path)
    assert '<div id="root"></div>' in reply.text
    assert (reply.status_code, reply.headers["Content-Type"]) == (
        status,
        "text/html; charset=utf-8",
    )
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert reply.headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


def test_a_page_outlasts_the_database_and_a_sitemap_is_never_the_shell(web, upstream):
    assert web.get("/park?utm_source=x").json() == {"revision": 1}
    assert [asked.path for asked in upstream.requests] == ["/rpc/site_file?path=/park"]
    upstream.status = 503
    stale = eventually(lambda: (reply := web.get("/park")).headers["X-Cache"] == "STALE" and reply)
    assert stale.json() == {"revision": 1}
    assert [web.get(path).status_code for path in ("/sitemap.xml", "/robots.txt")] == [503, 503]


def test_a_page_asked_for_under_one_name_is_not_served_under_another(web, upstream):
    for host in ("one.example", "two.example"):
        web.get("/park", headers={"Host": host})
    sites = [asked.headers["X-Site"] for asked in upstream.requests]
    assert sites == ["https://one.example", "https://two.example"]


def test_visitors_who_wait_for_one_page_all_get_it(web, upstream):
    upstream.is_hanging = True
    with ThreadPoolExecutor(4) as pool:
        replies = [pool.submit(web.get, "/park/product/kola") for _ in range(4)]
        eventually(lambda: upstream.requests)
        upstream.release.set()
    assert [reply.result().status_code for reply in replies] == [200] * 4
    assert {asked.path for asked in upstream.requests} == {"/rpc/site_file?path=/park/product/kola"}
