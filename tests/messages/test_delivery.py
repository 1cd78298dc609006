"""Messages to the simulated providers, and change notices to a site, with two workers."""

import re

import pytest
from standardwebhooks.webhooks import Webhook

from tests.access.people import Person, error
from tests.contract import replies
from tests.messages.chats import control, link_chat, received
from tests.messages.site import serving
from tests.servers import eventually
from vitrina.demo.simulators.messages import credentials


def ask_for_code(stack, phone):
    Person(stack.url, "guest").call("request_code", phone=phone)


def ended(person, **which):
    return eventually(lambda: [m for m in person.rows("messages", **which) if m["finished_at"]])[0]


def test_an_sms_whose_reply_is_lost_arrives_once_and_signs_the_guest_in(stack, simulator, admin):
    phone = "+79120000001"
    control(simulator, "fail_messages", provider="SMS", mishaps=[{"accepted": True}])
    ask_for_code(stack, phone)

    record = ended(admin, recipient="•••0001")
    assert (record["status"], record["attempts"], record["text"]) == ("SENT", 2, None)
    [sms] = control(simulator, "messages", to=phone)["SMS"]
    assert "00:01" <= sms["valid"] <= "00:04"
    code = re.search(r"Код для входа: (\d+)", sms["text"])[1]
    assert Person(stack.url, "guest").call("login", phone=phone, code=code)["access_token"]


@pytest.mark.parametrize("provider", ["TELEGRAM", "MAX"])
def test_a_chat_from_linking_to_unlinking(simulator, admin, chain, provider):
    person = chain.owner
    chat = link_chat(person, simulator, provider, "en")
    where = {"provider": provider, "chat": chat["address"]}
    assert (
        ended(person, chat_id=chat["id"])["text"] == received(simulator, provider, where["chat"])[0]
    )
    assert admin.row("messages", chat_id=chat["id"])["text"] is None
    assert error(admin.post("test_chat", chat_id=chat["id"]))[:2] == (404, "NOT_FOUND")

    control(simulator, "block_bot", **where, notify=False)
    record = ended(person, id=person.call("test_chat", chat_id=chat["id"]))
    assert (record["status"], record["error_code"]) == ("FAILED", "BLOCKED")
    assert person.row("chats", id=chat["id"])["status"] == "BLOCKED"
    for blocked, status in [(False, "ACTIVE"), (True, "BLOCKED")]:
        control(simulator, "block_bot", **where, blocked=blocked)
        eventually(lambda status=status: person.rows("chats", id=chat["id"], status=status))

    person.call("unlink_chat", chat_id=chat["id"])
    assert person.rows("chats", id=chat["id"]) == []
    assert admin.rows(
        "audit_log", entity_type="notification.chat", entity_id=chat["id"], action="DELETE"
    )


def test_two_workers_keep_within_each_chats_rate(simulator, admin):
    chats = [link_chat(admin, simulator, provider) for provider in ("TELEGRAM", "MAX")]
    ids = [admin.call("test_chat", chat_id=chat["id"]) for chat in chats * 3]
    assert [ended(admin, id=id)["attempts"] for id in ids] == [1] * 6
    assert [len(received(simulator, c["provider"], c["address"])) for c in chats] == [4, 4]
    assert control(simulator, "throttled") == {"SMS": 0, "TELEGRAM": 0, "MAX": 0}


def test_a_held_import_reaches_a_group_that_became_a_supergroup(simulator, chain):
    chat = link_chat(chain.owner, simulator, is_group=True)
    control(simulator, "upgrade_group", chat=chat["address"], to=-100500)
    chain.shrink()
    assert ended(chain.owner, chat_id=chat["id"], kind="ALERTS")["status"] == "SENT"
    line = f"• {chain.restaurant['name']} — из меню пропало слишком много блюд"
    assert f"Импорт ждёт подтверждения (1)\n{line}" in received(simulator, "TELEGRAM", -100500)


def test_a_code_passes_a_messenger_that_asks_for_a_pause(stack, simulator, admin):
    chat = link_chat(admin, simulator, "MAX")
    ended(admin, chat_id=chat["id"])
    body = {"code": "too.many.requests", "message": f"Slow down, {credentials.MAX_TOKEN}"}
    mishap = {"status": 429, "body": body, "retry_after": 600}
    control(simulator, "fail_messages", provider="MAX", mishaps=[mishap])
    held = admin.call("test_chat", chat_id=chat["id"])
    eventually(lambda: admin.rows("messages", id=held, error_code="RATE_LIMITED"))

    ask_for_code(stack, "+79120000002")
    assert ended(admin, recipient="•••0002")["status"] == "SENT"
    record = admin.row("messages", id=held)
    assert (record["status"], record["attempts"]) == ("QUEUED", 1)
    assert record["error"].endswith("Slow down, [hidden]")

    logs = "".join(file.read_text() for file in (stack.home / "logs").glob("*.log"))
    assert "RATE_LIMITED" in logs
    secrets = credentials.MAX_TOKEN, credentials.TELEGRAM_TOKEN, credentials.SMSC_PASSWORD
    assert [secret for secret in (*secrets, "9120000002") if secret in logs] == []
    token = {"Authorization": f"Bearer {stack.saved['VITRINA_METRICS_TOKEN']}"}
    metrics = Person(stack.url).request("GET", "/metrics", token).text
    assert re.search(r'vitrina_messages_total\{status="SENT",provider="SMS"\} [1-9]', metrics)


def register(admin, url):
    return admin.call("add_receiver", fields={"name": "Site", "url": url})


def try_out(admin, receiver):
    notice = admin.call("test_receiver", receiver_id=receiver["id"])
    return eventually(
        lambda: [n for n in admin.rows("change_notices", id=notice) if n["attempts"]]
    )[0]


def test_a_signed_notice_of_a_menu_is_retried_while_another_receiver_hangs(
    stack, admin, chain, site
):
    slow, flaky = register(admin, f"{site.url}/slow"), register(admin, f"{site.url}/flaky")
    admin.call("test_receiver", receiver_id=slow["id"])
    eventually(lambda: site.received["/slow"])
    slug = chain.restaurant["slug"]
    admin.call("set_setting", key="require_image", value="false")
    assert stack.cli("bootstrap", slug, "--publish").returncode == 0

    eventually(lambda: admin.rows("change_notices", receiver_id=flaky["id"], status="DELIVERED"))
    refused, accepted, *_ = site.received["/flaky"]
    notice = Webhook(flaky["secret"]).verify(*accepted)
    assert notice == Webhook(flaky["secret"]).verify(*refused)
    assert refused[1]["webhook-id"] == accepted[1]["webhook-id"]
    assert notice["type"] == "menu.changed"
    replies.check_notice(notice)
    assert [restaurant["slug"] for restaurant in notice["data"]["restaurants"]] == [slug]
    assert admin.rows("change_notices", receiver_id=slow["id"], status="DELIVERED") == []
    site.released.set()


def test_a_notice_goes_to_no_private_address_and_follows_no_redirect(admin, site):
    with serving() as untrusted:
        for url in (untrusted.url, untrusted.url.replace("http", "https")):
            notice = try_out(admin, register(admin, url))
            assert notice["status"] == "FAILED"
            assert "VITRINA_TRUSTED_RECEIVERS" in notice["error"]
        assert not untrusted.received
    moved = register(admin, f"{site.url}/moved")
    assert try_out(admin, moved)["http_status"] == 307
    assert admin.row("receivers", id=moved["id"])["status"] == "FAILING"
    assert site.received["/elsewhere"] == []
