"""`vitrina replica`, behind a second nginx in front of the same stack."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from tests.contract import replies
from tests.operations.load import storefront_requests
from tests.operations.serving import running_nginx
from tests.servers import VITRINA, eventually
from tests.sync.chain import HTTP, MASTER_KEY, Database
from vitrina.assets import ASSETS
from vitrina.database.migrate import migrate
from vitrina.errors import UserError
from vitrina.stack import nginx, ports, supervision
from vitrina.stack.programs import dies_with_parent

ASKED = count()


@pytest.fixture(scope="module")
def replica(site, chain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("replica")
    home, address = folder / "home", f"{ports.HOST}:{ports.choose()}"
    env = site.stack.env | {"VITRINA_HOME": str(home), "VITRINA_DATABASE_URL": site.remote_dsn}
    primary_port = json.loads((site.stack.home / "stack.json").read_text())["ports"]["postgrest"]
    # As a replica that has been lost leaves it.
    site.db.rows("select pg_create_physical_replication_slot('storefront')")
    command = [*dies_with_parent(), *VITRINA, "replica", "--listen", address]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any(address in line for line in process.stdout)
            dsn = f"postgresql://vitrina@/vitrina?host={home}/replica"
            with (
                closing(Database(dsn)) as db,
                running_nginx(folder, primary_port, {"VITRINA_REPLICA": address}) as url,
            ):
                assert db.value("select pg_is_in_recovery()")
                yield SimpleNamespace(url=url, address=address, db=db, home=home, process=process)
        finally:
            process.terminate()
    eventually(lambda: not site.db.rows("select 1 from pg_replication_slots where active"))
    site.db.rows("select pg_drop_replication_slot('storefront')")


def gauge(site, name):
    query = "select value from api_service.metric where name = %s and labels ->> 'replica' = %s"
    return site.db.value(query, f"vitrina_replica_{name}", "storefront")


def ask(url, request):
    method, path, body = request
    # What is cached keeps the name of whoever gave it first, and each spelling is cached apart.
    if cached := re.search(r"/(?:menu|product)\?restaurant=([^&]+)", path):
        number = next(ASKED)
        spelt = [f"%{ord(c):x}" if number >> place & 1 else c for place, c in enumerate(cached[1])]
        path = path[: cached.start(1)] + "".join(spelt) + path[cached.end(1) :]
    return HTTP.request(method, url + path, json=body)


def answer(replica, request, server):
    """The first reply from that server. Every reply on the way must be good too."""

    def attempt():
        reply = ask(replica.url, request).raise_for_status()
        return reply.headers.get("X-Served-By", "primary") == server and reply

    return eventually(attempt)


def test_the_replica_answers_every_storefront_read_as_the_primary_does(site, chain, replica):
    for request in storefront_requests(chain):
        expected = ask(site.stack.url, request).content
        eventually(lambda: answer(replica, request, "replica").content == expected)  # noqa: B023


def test_a_long_query_is_no_failure_of_the_replica(chain, replica):
    slugs = ",".join([chain.slug, *(f"s{number}" for number in range(1200))])
    reply = answer(replica, ("GET", f"/api/v1/restaurants?slug=in.({slugs})", None), "replica")
    assert [row["slug"] for row in reply.json()] == [chain.slug]


def test_errors_keep_their_shape_and_staff_stay_on_the_primary(site, chain, replica):
    cart = {"restaurant": chain.slug, "lines": [{"variant_id": 10**6, "quantity": 1}]}
    for request in [("POST", "/api/v1/quote", cart), ("GET", "/api/v1/menu?restaurant=no", None)]:
        here, there = ask(replica.url, request), ask(site.stack.url, request)
        assert (here.status_code, here.json()) == (there.status_code, there.json())
        assert here.is_client_error
    token = {"Authorization": f"Bearer {site.admin.token}"}
    reply = HTTP.get(f"{replica.url}/api/admin/v1/products", headers=token).raise_for_status()
    assert "X-Served-By" not in reply.headers


def test_a_promo_code_that_the_replica_lacks_is_counted_on_the_primary(site, chain, replica):
    cart = {"restaurant": chain.slug, "lines": [{"variant_id": chain.variant()["id"]}]}
    answer(replica, ("POST", "/api/v1/quote", cart), "replica")
    reply = ask(replica.url, ("POST", "/api/v1/quote", cart | {"promo_code": "guess"}))
    assert (reply.status_code, reply.json()["code"]) == (422, "UNKNOWN_PROMO_CODE")
    assert site.db.column("delete from pricing.wrong_guess returning guesser") == ["127.0.0.1/32"]


@replies.unchecked()
def test_the_replica_follows_an_upgrade_by_itself(site, replica, tmp_path):
    source = shutil.copytree(ASSETS / "db", tmp_path / "db")
    (source / "functions/api_storefront/added.sql").write_text(
        "create function api_storefront.added() returns int language sql stable return 2;"
        "grant execute on function api_storefront.added to vitrina_anon;"
    )
    migrate(site.stack.dsn, source)
    try:
        # Each PostgREST reloads in its own time, so ask the ones that are behind this nginx.
        added = "GET", "/api/v1/rpc/added", None
        eventually(lambda: ask(replica.url, added).is_success)
        assert answer(replica, added, "replica").text == "2"
    finally:
        migrate(site.stack.dsn)


def test_the_replicas_host_is_not_given_the_master_key(replica):
    saved = (replica.home / "replica/postgresql.auto.conf").read_text()
    assert "primary_conninfo" in saved
    assert MASTER_KEY not in saved


def test_a_replica_that_lags_is_reported_and_passed_over_until_it_catches_up(site, chain, replica):
    menu, *_, quote = storefront_requests(chain)
    answer(replica, quote, "replica")
    replica.db.rows("select pg_wal_replay_pause()")
    chain.iiko.reprice("Чизкейк", 555)
    chain.run("MENU")
    assert answer(replica, quote, "primary").json()["total"] == 111000
    eventually(lambda: "55500" in ask(replica.url, menu).text)
    eventually(lambda: gauge(site, "lag_seconds") > 5)
    assert gauge(site, "streaming") == 1

    replica.db.rows("select pg_wal_replay_resume()")
    eventually(lambda: answer(replica, quote, "replica").json()["total"] == 111000)


def test_a_replica_that_lags_cannot_take_a_cached_menu_back(site, chain, replica):
    etag = HTTP.get(f"{site.stack.url}/api/v1/menu?restaurant={chain.slug}").headers["ETag"]
    menu = f"http://{replica.address}/rpc/menu?restaurant={chain.slug}"
    eventually(lambda: HTTP.get(menu, headers={"If-None-Match": etag}).status_code == 304)
    assert HTTP.get(menu, headers={"If-None-Match": '"of a later revision"'}).status_code == 503


@pytest.mark.deep
def test_a_replica_that_hangs_or_stops_costs_no_request_and_is_reported(site, chain, replica):
    api = supervision.call(replica.home, "getProcessInfo", "postgrest")["pid"]
    os.kill(api, signal.SIGSTOP)
    try:
        for request in storefront_requests(chain):
            answer(replica, request, "primary")
    finally:
        os.kill(api, signal.SIGCONT)
    replica.process.terminate()
    assert replica.process.wait() == 0
    for request in storefront_requests(chain):
        answer(replica, request, "primary")
    eventually(lambda: gauge(site, "streaming") == 0)
    assert "replica storefront: It is not following" in site.cli("status")


@pytest.mark.parametrize(
    "address", ["10.0.0.7", "0.0.0.0:3000", "8.8.8.8:3000", "10.0.0.7:0", "a:1"]
)
def test_neither_a_database_nor_a_replica_listens_to_everyone(address):
    with pytest.raises(UserError, match="--listen must be an address on a private network"):
        ports.private_address(address, "--listen")


@pytest.mark.parametrize("address", ["10.0.0.7", "a:1; x", "https://replica:3000", "a|b:1"])
def test_an_address_that_is_not_one_is_named(tmp_path, address):
    with pytest.raises(UserError, match="VITRINA_REPLICA"):
        nginx.configure(tmp_path, {"VITRINA_REPLICA": address}, 1, 2, 3)
