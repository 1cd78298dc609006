"""Tokens, timeouts, retries, pace and the breaker, as iiko sees them."""

import asyncio
import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise

import httpx2
import pytest
from tenacity import RetryCallState

from tests.sync.chain import CAKE, MENU_LIST, ORGANIZATIONS, STOPS, TERMINALS, TOKEN, V3, ZONES
from vitrina.iiko import refusals
from vitrina.iiko.client import Client
from vitrina.settings import Settings


def statuses(calls):
    return [call.status for call in calls]


def expire_token_in(chain, interval):
    chain.db.rows(
        "update iiko_import.connection_state set token_expires_at = now() + %s::interval"
        " where connection_id = %s",
        *(interval, chain.id),
    )


def test_every_call_carries_its_timeout_and_one_token_serves_all(chain):
    assert sorted((call.path, call.timeout) for call in chain.iiko.calls()) == sorted(
        [(path, "15") for path in (TOKEN, ORGANIZATIONS, TERMINALS, MENU_LIST, STOPS, ZONES)]
        + [("/api/1/discounts", "15"), (V3, "120")]
    )


def test_connecting_may_take_5_seconds(tmp_path):
    seen = []

    def answer(request):
        seen.append(request.extensions["timeout"]["connect"])
        return httpx2.Response(200)

    http = httpx2.AsyncClient(base_url="http://127.0.0.1:1", transport=httpx2.MockTransport(answer))
    with (tmp_path / "reply").open("w+b") as file:
        client = Client(Settings.model_construct(), http, None, 1, "MENU")
        asyncio.run(client.transfer(V3, {}, file, None))
    assert seen == [5]


@pytest.mark.parametrize(("seconds_left", "told"), [(100, 15), (7.9, 7), (-1, 1)])
def test_an_order_that_leaves_late_gives_iiko_only_the_time_that_is_left(seconds_left, told):
    async def deadline():
        ends_at = asyncio.get_running_loop().time() + seconds_left
        client = Client(Settings.model_construct(), None, None, 1, "ORDER", ends_at=ends_at)
        return client.deadline("/api/1/deliveries/create")

    assert asyncio.run(deadline()) == told


def test_retries_wait_1_3_and_9_seconds():
    client = Client(Settings.model_construct(), None, None, 1, "MENU")
    state, pauses = RetryCallState(None, None, (), {}), []
    for _ in range(3):
        pauses.append(client.pause(state))
        state.prepare_for_next_attempt()
    assert pauses == [1, 3, 9]


def test_retry_after_may_be_seconds_a_date_or_nonsense():
    def read(value):
        return refusals.retry_after(httpx2.Response(429, headers={"Retry-After": value}))

    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert [read("7"), read("-7"), read("soon")] == [7, 0, None]
    assert read(in_an_hour) == pytest.approx(3600, abs=300)


def test_the_token_is_renewed_five_minutes_early_and_the_old_one_serves_if_that_fails(chain):
    calls = chain.watch()
    expire_token_in(chain, "4 minutes")
    chain.iiko.fail(TOKEN, status=500)
    assert chain.run("STOP_LIST")["status"] == "SUCCESS"
    chain.run("STOP_LIST")
    chain.db.rows("update iiko_import.connection_state set token_failed_at = null")
    chain.run("STOP_LIST")
    chain.run("STOP_LIST")
    assert [(call.path, call.status) for call in calls()] == [
        *((TOKEN, 500), (STOPS, 200), (STOPS, 200)),
        *((TOKEN, 200), (STOPS, 200)),
        (STOPS, 200),
    ]


def test_a_401_renews_the_token_once(chain):
    calls = chain.watch()
    chain.iiko.expire_tokens()
    assert chain.run("STOP_LIST")["status"] == "SUCCESS"
    assert [(c.path, c.status) for c in calls()] == [(STOPS, 401), (TOKEN, 200), (STOPS, 200)]

    calls = chain.watch()
    chain.iiko.fail(STOPS, None, status=401)
    assert "Give it that right" in chain.run("STOP_LIST")["error"]
    chain.run("MENU")
    assert [call.path for call in calls()] == [STOPS, TOKEN, STOPS, V3]


@pytest.mark.parametrize("body", ["{}", '{"token": ""}', '{"token": "half\\nhidden"}', "hidden"])
def test_a_reply_without_a_usable_token_fails_and_is_not_quoted(new_chain, body):
    chain = new_chain()
    chain.iiko.fail(TOKEN, body=body)
    errors = [run["error"] for run in chain.connect().runs("ORGANIZATIONS")]
    assert errors == [f"BAD_REPLY: The reply to {TOKEN} holds no token."]


def test_5xx_and_timeouts_are_retried_three_times(chain):
    calls = chain.watch(V3)
    for status in (500, 408, 503):
        chain.iiko.fail(V3, status=status, html=status == 503)
    assert chain.run("MENU")["error"] is None
    assert statuses(calls()) == [500, 408, 503, 200]

    calls = chain.watch(V3)
    chain.iiko.fail(V3, None, status=502)
    assert chain.run("MENU")["error_code"] == "IIKO_FAILED"
    assert statuses(calls()) == [502] * 4
    assert chain.variant()["price"] == 27000


def test_nothing_else_is_retried(chain):
    faults = [{"status": 400}, {"status": 403}, {"status": 404}, {"cut_off": True}]
    calls = chain.watch(V3)
    for fault in faults:
        chain.iiko.fail(V3, **fault)
    codes = [chain.run("MENU")["error_code"] for _ in faults]
    assert codes == ["REJECTED", "NO_ACCESS", "REJECTED", "BAD_REPLY"]
    assert len(calls()) == len(faults)


def test_a_silent_iiko_is_hung_up_on_and_asked_again(chain, new_worker):
    new_worker(VITRINA_IIKO_TIMEOUT="1")
    calls = chain.watch(STOPS)
    chain.iiko.fail(STOPS, delay=100)
    assert chain.run("STOP_LIST")["status"] == "SUCCESS"
    first, *_, last = calls()
    assert first.timeout == "1"
    assert last.started - first.started >= 1


def test_an_unreachable_iiko_is_named(chain, new_worker):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        new_worker(VITRINA_IIKO_URL=f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert "cannot be reached at 127.0.0.1" in chain.run("MENU")["error"]


@pytest.mark.parametrize("path", [STOPS, TOKEN])
def test_a_429_is_not_repeated_until_its_pause_is_over(chain, path):
    chain.iiko.expire_tokens()
    calls = chain.watch(path)
    chain.iiko.fail(path, status=429, retry_after=600)
    assert chain.run("STOP_LIST")["error_code"] == "RATE_LIMITED"
    assert chain.run("MENU")["error_code"] == ("RATE_LIMITED" if path == TOKEN else None)
    assert statuses(calls()) == [429]

    for pause in ("lane set not_before", "connection_state set token_paused_until"):
        chain.db.rows(f"update iiko_import.{pause} = null where connection_id = %s", chain.id)
    assert chain.run("STOP_LIST")["status"] == "SUCCESS"


def test_a_right_that_the_key_lacks_costs_no_new_token(chain):
    calls = chain.watch()
    said = '{"errorDescription": "Right api/1/stop_lists is not allowed for this ApiLogin."}'
    chain.iiko.fail(STOPS, status=401, body=said)
    assert chain.run("STOP_LIST")["error_code"] == "NO_ACCESS"
    assert [call.path for call in calls()] == [STOPS]


def test_a_long_retry_after_is_waited_out_in_the_queue_and_commands_say_so(chain):
    calls = chain.watch(V3)
    chain.iiko.fail(V3, status=429, retry_after=900)
    assert chain.run("MENU")["error_code"] == "RATE_LIMITED"
    assert "iiko has asked for a pause until" in chain.cli("sync", chain.slug, status=1)
    assert statuses(calls()) == [429]


def test_a_key_makes_one_menu_call_at_a_time_whatever_the_number_of_workers(new_chain, new_worker):
    new_worker(), new_worker()
    chain = new_chain(6).connect()
    chain.iiko.fail(V3, None, delay=0.15)
    calls = chain.activate().iiko.calls(V3)
    assert sorted(call.body["organizationId"] for call in calls) == sorted(chain.organizations)
    assert all(after.started - before.started >= 0.15 for before, after in pairwise(calls))

    chain.iiko.expire_tokens()
    chain.iiko.fail(TOKEN, None, delay=0.5)
    chain.ask("ORGANIZATIONS", "MENU", "STOP_LIST")
    chain.idle()
    assert len(chain.iiko.calls(TOKEN)) == 2


def test_more_hanging_keys_than_slots_delay_no_stop_or_price(new_chain, new_worker):
    new_worker(VITRINA_IIKO_CONCURRENCY="1", VITRINA_IIKO_TIMEOUT="120")
    slow, healthy = (new_chain().connect().activate() for _ in range(2))
    for job, path in (("MENU", V3), ("STOP_LIST", STOPS), ("ORGANIZATIONS", ORGANIZATIONS)):
        slow.hold(job, path)

    healthy.iiko.stop(healthy.organization, CAKE)
    healthy.iiko.reprice(CAKE, 333)
    healthy.ask("STOP_LIST", "MENU", "ORGANIZATIONS")
    healthy.idle()
    healthy.shows(available=False, price=33300)
    assert {slow.runs(job)[-1]["status"] for job in ("MENU", "STOP_LIST")} == {"RUNNING"}


def test_the_breaker_stops_a_failing_keys_scheduled_calls(chain):
    chain.iiko.fail(V3, None, status=500)
    for _ in range(4):
        chain.run("MENU", "SCHEDULE")
    assert len(chain.iiko.calls()) == 20
    assert "BREAKER_OPEN" in chain.problems()

    chain.run("MENU", "SCHEDULE")
    assert len(chain.iiko.calls()) == 20
    assert chain.run("STOP_LIST", "SCHEDULE")["status"] == "SUCCESS"
    assert len(chain.iiko.calls()) == 21


@pytest.mark.parametrize("status", [402, 423])
def test_a_blocked_key_is_reported_and_left_alone_until_a_person_asks(new_chain, status):
    chain = new_chain(5).connect().activate()
    chain.iiko.block_key(status)
    calls = chain.watch()
    assert "iiko has blocked this key" in chain.run("MENU")["error"]
    chain.ask("ORGANIZATIONS", "MENU", "STOP_LIST", trigger="SCHEDULE")
    chain.idle()
    assert [call.path for call in calls()] == [V3, TOKEN]
    assert chain.problems() == ["KEY_REFUSED"]
    assert chain.variant()["price"] == 27000

    chain.iiko.unblock_key()
    assert chain.run("STOP_LIST")["status"] == "SUCCESS"
    assert chain.problems() == []
