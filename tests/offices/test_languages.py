"""Staff read the server's words in their language, and what people or iiko wrote as it is."""

import json

from playwright.sync_api import expect

from tests.access.people import unique
from tests.browser.visitor import MARKUP, press
from tests.servers import eventually
from tests.sync.chain import V3

# It reads like one of the server's own sentences, with a parameter in it.
LOOKALIKE = "The file is empty. {holder}"


def test_a_refusal_names_its_parameters_in_russian(visit, stack, admin, new_chain):
    chain, rival, name = new_chain(), new_chain(), unique(LOOKALIKE + MARKUP)
    where = {"restaurant_id": rival.restaurant_id, "version": rival.restaurant["version"]}
    admin.call("update_restaurant", **where, changes={"name": name})
    visitor = visit(stack, "ru-RU").sign_in(admin)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog").last
    page.goto(f"/admin/restaurants/{chain.restaurant_id}")
    press(page, "Изменить")
    dialog.get_by_label("Адрес на сайте").fill(rival.restaurant["slug"])
    with visitor.refused(409):
        press(dialog, "Сохранить")
        expect(dialog).to_contain_text(f"одного адреса на сайте. Занято: «{name}")
    visitor.inspect("slug-taken")


def test_a_checklist_follows_a_change_of_language(visit, stack, admin, new_pizzeria):
    pizzeria = new_pizzeria()
    [fork] = [row for row in pizzeria.rows("suggestions") if row["name"] == "Вилка"]
    [product] = admin.call("accept_suggestions", suggestion_ids=[fork["id"]])["product_ids"]
    pizzeria.sql(
        "update catalog.product_variant set enabled = false where product_id = %s returning id",
        product,
    )
    visitor = visit(stack, "ru-RU").sign_in(admin)
    page = visitor.page
    page.goto(f"/admin/products/{product}")
    expect(page.locator(".checklist")).to_contain_text("Нет ни одного включённого варианта.")
    visitor.inspect("checklist")
    press(page, "English")
    expect(page.locator(".checklist")).to_contain_text("It has no active variant.")


def test_stored_failures_and_their_notice_are_read_in_russian(visit, stack, new_chain):
    chain = new_chain().open()
    chain.iiko.fail(chain.key, V3, status=400, body=json.dumps({"errorDescription": LOOKALIKE}))
    chain.sync()
    chain.shrink()
    eventually(lambda: chain.owner.rows("notices", type="SUSPICIOUS_SHRINK"))
    visitor = visit(stack, "ru-RU").sign_in(chain.owner)
    page = visitor.page
    page.goto("/admin/runs/journal?job=MENU&status=FAILED")
    failures = page.locator("details")
    expect(failures).to_contain_text(
        ["В ответе нет 6 из", f'iiko отклонил запрос {V3}: 400 "{LOOKALIKE}".']
    )
    for summary in failures.locator("summary").all():
        summary.click()
    visitor.inspect("failures")
    page.get_by_role("banner").get_by_role("button", name="Уведомления").click()
    expect(page.get_by_role("link", name="Загрузка задержана").last).to_be_visible()
    visitor.inspect("notice")
