"""What a release stored is whole and working, in its upgraded home and from its backup."""

import re
from pprint import pformat

import pytest

from tests.access.people import PASSWORD, Person
from tests.messages.chats import received
from tests.servers import eventually
from tests.sync.chain import CAKE
from tests.upgrade import answers, rows
from tests.upgrade.business import REWRITTEN, SETTINGS, WRITTEN, Business
from tests.upgrade.conftest import Stored, Upgraded
from tests.upgrade.on_purpose import ANSWERED_OTHERWISE, STORED_OTHERWISE, WORKING_STATE


def test_no_row_or_value_is_lost(stored: Stored, upgraded: Upgraded) -> None:
    losses = rows.lost(stored.rows, upgraded.rows, WORKING_STATE | STORED_OTHERWISE)
    assert not losses, "\n".join(losses)


def test_the_apis_say_all_that_they_said(stored: Stored, upgraded: Upgraded) -> None:
    assert [name for name, answer in stored.answers.items() if not answer] == []
    found = answers.differences(stored.answers, upgraded.answers)
    changes = {path: (was, now) for path, was, now in found if path not in ANSWERED_OTHERWISE}
    assert not changes, pformat(changes)


def test_nginx_serves_the_menu_the_pictures_and_the_redirects(
    stored: Stored, upgraded: Upgraded, business: Business
) -> None:
    site = business.site
    menu = site.get(f"/api/v1/menu?restaurant={business.shop.slug}").json()
    assert menu["revision"] >= stored.answers["menu"]["revision"]
    assert menu["products"] == upgraded.answers["menu"]["products"]
    assert {url: site.get(url).raise_for_status().content for url in stored.pictures} == (
        stored.pictures
    )
    assert site.get("/old").headers["Location"] == "/new"
    assert (
        business.shop.ask("product", slug="margarita").json()["product"]["composition"] == WRITTEN
    )


def test_only_a_restore_skips_order_numbers_and_revisions(
    stored: Stored, upgraded: Upgraded, business: Business
) -> None:
    query = "select pg_sequence_last_value(pg_get_serial_sequence('ordering.order', 'id'))"
    # The old machine's last order, which its backup lacks.
    skipped = business.site.db.value(query) - stored.in_flight["home"].sending["id"]
    leap = upgraded.answers["menu"]["revision"] - stored.answers["menu"]["revision"]
    assert [skipped > 10, leap > 10**6] == [upgraded.way == "backup"] * 2


def test_a_picture_is_cropped_anew_from_its_original(business: Business) -> None:
    site, picture = business.site, business.product("Маргарита")["images"][0]["media_id"]
    before = site.urls(picture, preset="thumb")
    site.admin.call("set_crop", file_id=picture, preset="thumb", crop=None)
    site.finished(picture)
    after = {row["url"] for row, _ in site.renditions(picture, preset="thumb")}
    assert after.isdisjoint(before)


def test_staff_sign_in_with_old_passwords_and_an_old_invitation(business: Business) -> None:
    business.invited.call("redeem_link", token=business.invitation, password=PASSWORD)
    staff = business.site.admin, business.shop.editor, business.chain.owner, business.invited
    for person in staff:
        assert person.elsewhere().sign_in().row("me")["email"] == person.email
    assert business.shop.editor.get("staff").status_code == 403


def test_changed_settings_stay(business: Business) -> None:
    values = {row["key"]: row["value"] for row in business.site.admin.rows("settings")}
    assert {key: values[key] for key in SETTINGS} == SETTINGS


@pytest.mark.parametrize("service", ["IIKO", "YOOKASSA", "OFD"])
def test_a_stored_secret_is_still_accepted(business: Business, service: str) -> None:
    assert business.chain.test_secret(service) == "OK"


def test_the_stored_key_brings_a_new_price(business: Business) -> None:
    business.iiko.reprice(business.chain.key, CAKE, 275)
    try:
        business.sync()
        assert business.served(CAKE)["variants"][0]["price"] == 27500
    finally:
        business.iiko.reprice(business.chain.key, CAKE, 270)
        business.sync()


def test_a_webhook_with_the_old_token_brings_a_stop(business: Business) -> None:
    where = business.chain.key, business.chain.restaurant["organization_id"], "Морс 0,5 л"
    business.iiko.stop(*where)
    try:
        eventually(lambda: not business.served("Морс")["variants"][0]["available"])
    finally:
        business.iiko.unstop(*where, notify=False)


def test_a_copied_composition_follows_iiko_and_a_written_one_stays(
    upgraded: Upgraded, business: Business
) -> None:
    shop, id = business.shop, business.product("Пепперони")["id"]
    assert business.product("Пепперони")["composition"] is None
    first = min(row["revision"] for row in shop.editor.rows("product_history", product_id=id))
    shop.editor.call("restore_product", revision=first, **shop.at_version("product", id))
    restored = business.product("Пепперони")
    assert (restored["subtitle"], restored["composition"]) == (None, None)

    text = f"Арахис ({upgraded.way})"
    for dish in ("Пепперони 25 см", "Пепперони 30 см", "Наггетсы", "Маргарита"):
        business.iiko.describe(business.chain.key, dish, text)
    business.sync()
    shown = [
        business.served(name)["composition"] for name in ("Пепперони", "Наггетсы", "Маргарита")
    ]
    assert shown == [text, REWRITTEN, WRITTEN]
    raised = business.site.admin.rows("incidents", type="DESCRIPTION_CHANGED")
    assert sorted(incident["subject"] for incident in raised) == ["Маргарита", "Наггетсы"]


def test_the_history_keeps_each_composition_that_a_person_wrote(business: Business) -> None:
    for name, text in (("Наггетсы", REWRITTEN), ("Маргарита", WRITTEN)):
        history = business.shop.editor.rows(
            "product_history", product_id=business.product(name)["id"]
        )
        assert max(history, key=lambda row: row["revision"])["content"]["composition"] == text


def test_an_order_that_was_being_sent_reaches_the_till_once(
    upgraded: Upgraded, business: Business
) -> None:
    placed = upgraded.in_flight.sending
    order = business.guest.sees(placed, "ACCEPTED")
    at_the_till = business.at_the_till(order)
    assert (at_the_till.arrivals, at_the_till.menu_sum * 100) == (1, placed["total"])
    assert list(answers.differences(placed["lines"], order["lines"], "order.lines")) == []


def test_a_cooking_order_is_followed_to_its_end(upgraded: Upgraded, business: Business) -> None:
    order = business.guest.sees(upgraded.in_flight.cooking, "COOKING")
    business.advance(order, "Closed", "COMPLETED")
    assert business.at_the_till(order).arrivals == 1


def test_a_guest_orders_a_rebound_dish(business: Business) -> None:
    eventually(lambda: business.guest.terms(business.shop.slug)["is_open"])
    order = business.guest.sees(business.order("Тирамису"), "ACCEPTED")
    assert order["kitchen_total"] == order["total"] == 62000


def test_queued_work_is_done_once(upgraded: Upgraded, business: Business) -> None:
    site, in_flight = business.site, upgraded.in_flight
    assert site.finished(in_flight.upload_id)["state"] == "READY"
    business.come_to_rest()
    [sms] = received(business.iiko, "SMS", in_flight.phone)
    [code, *_] = re.findall(r"\d{6}", sms)
    login = Person(site.stack.url, "guest").post("login", phone=in_flight.phone, code=code)
    # A code in a backup may have been spent since.
    assert login.is_success == (upgraded.way == "home")
    assert site.admin.rows("set_aside_messages") == []


def test_a_linked_chat_still_gets_messages(business: Business) -> None:
    def texts() -> list[str]:
        return received(business.iiko, "TELEGRAM", business.chat["address"])

    assert "CLOSURES" in business.chain.owner.row("chats", id=business.chat["id"])["topics"]
    before = len(texts())
    business.chain.owner.call("test_chat", chat_id=business.chat["id"])
    eventually(lambda: len(texts()) > before)
