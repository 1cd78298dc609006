import json
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx2
import pytest

from tests.simulator.harness import MENUS, SECRET, TOKEN, V3, v3_dishes


def test_faults_take_turns_and_run_out(control, iiko):
    control.fail(iiko.key, V3, 2, status=429, retry_after=3)
    control.fail(iiko.key, V3, status=500, html=True)
    assert iiko.post(MENUS).status_code == 200
    replies = [iiko.v3() for _ in range(4)]
    assert [reply.status_code for reply in replies] == [429, 429, 500, 200]
    assert replies[0].headers["retry-after"] == "3"
    assert replies[2].text.startswith("<html>")


def test_a_reply_can_be_cut_short_in_three_ways(control, iiko):
    whole = iiko.v3().content
    for fault in ({"cut_off": True}, {"truncate": True}, {"body": b""}):
        control.fail(iiko.key, V3, **fault)
    with pytest.raises(httpx2.RemoteProtocolError):
        iiko.v3()
    assert iiko.v3().content == whole[: len(whole) // 2]
    assert iiko.v3().content == b""


def test_an_oversized_or_deep_reply_is_still_a_valid_menu(control, iiko):
    control.fail(iiko.key, V3, size=3_000_000)
    control.fail(iiko.key, V3, depth=100)
    large, deep, plain = iiko.v3(), iiko.v3(), iiko.v3()
    assert len(large.content) >= 3_000_000
    assert "[" * 100 in deep.text
    assert v3_dishes(large.json()) == v3_dishes(deep.json()) == v3_dishes(plain.json())


def test_a_held_reply_is_older_than_a_later_one(control, iiko):
    control.fail(iiko.key, V3, delay=600)
    with ThreadPoolExecutor() as pool:
        held = pool.submit(iiko.v3)
        while not control.calls(iiko.key, V3) and not held.done():
            time.sleep(0.01)
        control.delete(iiko.key, "Вилка")
        assert "Вилка" not in iiko.v3().text
        assert control.calls(iiko.key, V3)[0].ended is None
        control.clear_faults(iiko.key)
        assert "Вилка" in held.result().text


def test_a_blocked_key_gets_neither_token_nor_menu(control, iiko):
    control.block_key(iiko.key)
    assert (iiko.log_in().status_code, iiko.v3().status_code) == (423, 423)
    control.unblock_key(iiko.key)
    assert iiko.v3().status_code == 200


def test_served_bytes_come_back_exactly_to_valid_requests(control, connect):
    given, body = str(uuid4()), "Пицца".encode() + b"\xff\0"
    iiko = connect(organization_ids=[given])
    control.serve(iiko.key, V3, body)
    assert iiko.v3(organizationId=given).content == body
    assert iiko.v3(externalMenuId="1").status_code == 400
    control.serve(iiko.key, V3, None)
    assert iiko.v3().json()["id"] == iiko.menu


def test_calls_are_logged_without_secrets(control, iiko):
    iiko.http.post(MENUS, headers={"Timeout": "120"})
    calls = control.calls(iiko.key)
    assert [(c.path, c.status, c.timeout) for c in calls] == [
        (TOKEN, 200, None),
        (MENUS, 200, "120"),
    ]
    assert iiko.key not in json.dumps(calls[0].body)
    assert SECRET not in json.dumps(calls[0].body)
    assert [f"Bearer {t}" for t in control.tokens(iiko.key)] == [iiko.http.headers["Authorization"]]


def test_calls_with_an_unknown_key_are_logged_too(control, iiko):
    wrong = uuid4().hex
    iiko.log_in(apiKey=wrong)
    assert [call.status for call in control.calls(wrong)] == [401]
