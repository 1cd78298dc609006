"""The clients against the simulators, and the simulators' own strictness."""

import asyncio
from datetime import timedelta
from uuid import uuid4

import httpx2
import pytest
from pydantic import ValidationError

from tests.messages.chats import control
from tests.simulator import harness
from vitrina.demo.simulators.messages import credentials
from vitrina.messages.calls import CallError, Line
from vitrina.messages.max import Max
from vitrina.messages.smsc import Smsc
from vitrina.messages.telegram import Telegram
from vitrina.settings import Settings

BOTS = {"TELEGRAM": (Telegram, credentials.TELEGRAM_TOKEN), "MAX": (Max, credentials.MAX_TOKEN)}


@pytest.fixture(scope="module")
def simulator():
    """Apart from the stack's, whose workers read the bots."""
    with harness.simulator() as own:
        yield own


def over(url, secret, call, timeout=30):
    async def run():
        async with httpx2.AsyncClient(trust_env=False, verify=False) as http:
            try:
                return await call(Line(http, url, secret, timeout))
            except CallError as error:
                return error.report

    return asyncio.run(run())


def sms(simulator, phone, password=credentials.SMSC_PASSWORD, reference=None, **options):
    def send(line):
        client = Smsc(line, credentials.SMSC_LOGIN, "Pizza")
        return client.send(phone, "Код & 1", reference or uuid4(), timedelta(seconds=20))

    return over(simulator.url, password, send, **options)


def test_smsc_refuses_with_200(simulator):
    assert sms(simulator, "+79120000001").message_id
    refusals = [sms(simulator, "+79120000001"), sms(simulator, "+7912"), sms(simulator, "1", "no")]
    assert [(r.status, r.error, r.message_id) for r in refusals] == [
        (200, code, None) for code in "972"
    ]
    [sent] = control(simulator, "messages", to="+79120000001")["SMS"]
    assert (sent["text"], sent["valid"]) == ("Код & 1", "00:01")


def test_a_timeout_is_a_doubt_and_smsc_says_what_it_lacks(simulator):
    reference = uuid4()
    control(simulator, "fail_messages", provider="SMS", mishaps=[{"delay": 600}])
    assert sms(simulator, "+79120000002", reference=reference, timeout=1).failure == "NO_ANSWER"

    def ask(line):
        return Smsc(line, credentials.SMSC_LOGIN, None).ask("+79120000002", reference)

    assert over(simulator.url, credentials.SMSC_PASSWORD, ask).sms_status == -3


@pytest.mark.parametrize("provider", BOTS)
def test_a_bot_is_refused_as_by_its_messenger(simulator, provider):
    bot, token = BOTS[provider]
    control(simulator, "say", provider=provider, text="hello", chat=5)

    def send(chat, text, url=simulator.url, secret=token):
        return over(url, secret, lambda line: bot(line).send(chat, text))

    assert send("5", "hi", secret="1:wrong").status == 401
    assert "not found" in send("6", "hi").description
    assert send("5", "🍕" * 2049).status == 400
    assert any(send("5", "hi").status == 429 for _ in range(20))
    dead = send("5", "hi", url="http://127.0.0.1:1")
    assert dead.failure == "UNREACHABLE"
    assert token not in dead.model_dump_json()

    updates, position = over(simulator.url, token, lambda line: bot(line).updates(None))
    assert [(u.address, u.title, u.text) for u in updates] == [("5", "Анна", "hello")]
    control(simulator, "block_bot", provider=provider, chat=5)
    updates, _ = over(simulator.url, token, lambda line: bot(line).updates(position))
    assert [(u.address, u.is_blocked) for u in updates] == [("5", True)]


def test_one_odd_update_does_not_stop_the_reading_of_the_rest():
    page = rb"""{"marker": 3, "updates": [{"update_type": "message_created", "message": {}},
        {"update_type": "bot_started", "chat_id": 1, "user": {"first_name": "A\ud83c"}}]}"""
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, content=page))
    line = Line(httpx2.AsyncClient(transport=transport), "http://127.0.0.1:1", "token", 30)
    updates, position = asyncio.run(Max(line).updates(None))
    assert ([update.title for update in updates], position) == (["A?"], 3)


@pytest.mark.parametrize(
    "given",
    [
        {"telegram_token": "1:planted secret"},
        {"max_token": "planted\nsecret"},
        {"smsc_password": "planted"},
        {"smsc_login": "planted"},
        {"max_certificate": "/planted.pem"},
    ],
)
def test_a_wrong_setting_is_refused_without_being_quoted(given):
    with pytest.raises(ValidationError) as refusal:
        Settings(**given)
    assert "planted" not in str(refusal.value)
