"""Restaurants, their imports and stops, and the franchisees who own them."""

import re

import pytest
from playwright.sync_api import expect

from tests.access.chains import INN
from tests.access.people import unique
from tests.browser.visitor import MARKUP, PHONE

pytestmark = pytest.mark.deep


def test_a_franchisee_opens_a_restaurant_on_a_phone(visit, stack, admin, iiko):
    key = unique("planted-iiko-key")
    iiko.add_account(key)
    iiko.add_menu(key, "Завтраки")
    franchisee_id = admin.call("create_franchisee", name=unique("Пицца"))
    owner = admin.hire("FRANCHISE_OWNER", franchisee_id=franchisee_id)
    visitor = visit(stack, "ru-RU", PHONE).sign_in(owner)
    page = visitor.page
    step, dialog = page.locator('[aria-current="step"]'), page.get_by_role("dialog")
    save = dialog.get_by_role("button", name="Сохранить")

    page.get_by_role("link", name="Vitrina").click()
    step.get_by_role("button", name="Добавить юрлицо").click()
    dialog.get_by_label("Название").fill(MARKUP)
    dialog.get_by_label("ИНН").fill("7707083890")
    with visitor.refused(422):
        save.click()
        expect(dialog.get_by_label("ИНН")).to_have_accessible_description(re.compile("ИНН"))
    dialog.get_by_label("ИНН").fill(INN)
    save.click()
    step.get_by_role("button", name="Ввести ключ").click()
    dialog.get_by_label("API-ключ").fill(key)
    save.click()
    step.get_by_role("button", name="Открыть").click()
    [main] = [menu for menu in owner.rows("iiko_menus") if menu["name"] != "Завтраки"]
    visitor.choose("Меню в iiko", main["name"])
    visitor.inspect("open-restaurant")
    dialog.get_by_role("button", name="Открыть").click()
    expect(step).to_contain_text("Дождитесь головного офиса")
    restaurant = owner.row("restaurants")
    assert (restaurant["is_public"], restaurant["menu_id"]) == (True, main["id"])

    page.goto(f"/admin/restaurants/{restaurant['id']}")
    page.get_by_role("button", name="Изменить").click()
    dialog.get_by_label("Широта").fill("55,75")
    dialog.get_by_label("Долгота").fill("37.6")
    visitor.choose("Часовой пояс", "Asia/Yekaterinburg")
    save.click()
    expect(page.get_by_text("55.75, 37.6")).to_be_visible()
    assert owner.row("restaurants")["timezone"] == "Asia/Yekaterinburg"
    visitor.inspect("restaurant")

    page.get_by_role("link", name=MARKUP).click()
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    payments = page.get_by_role("group", name="ЮKassa")
    payments.get_by_role("button", name="Ввести ключ").click()
    dialog.get_by_label("Идентификатор магазина").fill("123456")
    dialog.get_by_label("Секретный ключ").fill(key)
    save.click()
    payments.get_by_role("button", name="Проверить подключение").click()
    expect(payments.get_by_role("status")).to_have_text("Работает")

    organization = restaurant["organization_id"]
    iiko.set_webhook(key, organization, f"{stack.url}/theirs", "their token")
    stops = page.get_by_role("group", name="Мгновенные стопы")
    stops.get_by_role("button", name="Настроить").click()
    dialog.get_by_role("button", name="Настроить").click()
    expect(stops).to_contain_text("iiko уведомляет другую интеграцию")
    visitor.inspect("legal-entities")
    stops.get_by_role("button", name="Настроить").click()
    dialog.get_by_label("Заменить адрес").check()
    dialog.get_by_role("button", name="Настроить").click()
    expect(stops.get_by_role("status")).to_have_text("Включены: 1 из 1")
    assert iiko.webhook(key, organization).url == f"{stack.url}/api/webhooks/iiko"
    assert key not in page.content()


def test_a_held_import_shows_its_products_and_is_accepted(visit, stack, admin, new_pizzeria):
    pizzeria = new_pizzeria().publish()
    chain, name = pizzeria.chain, f"{pizzeria.brand} {MARKUP}"
    where = {"restaurant_id": chain.restaurant_id, "version": chain.restaurant["version"]}
    chain.owner.call("update_restaurant", **where, changes={"name": name})
    pizzeria.in_iiko("rename", "Картофель фри", MARKUP)
    chain.sync()
    chain.iiko.corrupt(chain.key, MARKUP, "price", -1)
    chain.iiko.stop(chain.key, chain.restaurant["organization_id"], MARKUP, notify=False)
    for dish in ("Наггетсы", "Чизкейк", "Тирамису", "Вилка", "Морс 1 л", "Греческий салат"):
        pizzeria.in_iiko("delete", dish)
    visitor = visit(stack).resume(admin)
    page = visitor.page

    page.goto(f"/admin/restaurants?q={pizzeria.brand}")
    expect(page.get_by_role("row")).to_have_count(2)
    visitor.inspect("restaurants")
    page.get_by_role("link", name=name).click()
    page.get_by_role("button", name="Sync now").click()
    expect(page.get_by_role("row", name=MARKUP)).to_contain_text("Stopped")
    expect(page.get_by_role("link", name="Review")).to_be_visible()
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("searchbox")).to_have_value(pizzeria.brand)
    page.go_back()
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("row", name=MARKUP)).to_contain_text("Still on stop")
    visitor.inspect("stops")

    page.get_by_role("link", name="Home").click()
    problem = page.get_by_role("listitem").filter(has_text=name)
    expect(problem).to_contain_text("Too many dishes vanished")
    visitor.inspect("home")
    problem.get_by_role("link", name="Review").click()
    expect(page.get_by_text("This menu lacks 6 dishes")).to_be_visible()
    cake = page.get_by_role("row").filter(has=page.get_by_role("link", name="Чизкейк"))
    expect(cake).to_contain_text("The whole product")
    visitor.inspect("held-import")
    assert chain.restaurant["missing_dishes"] == 0

    page.get_by_role("button", name="Accept the import").click()
    page.get_by_role("dialog").get_by_role("button", name="Accept the import").click()
    expect(page.get_by_role("row", name=MARKUP)).to_contain_text("Its price is negative")
    assert (chain.restaurant["missing_dishes"], chain.restaurant["sync_state"]) == (6, "OK")
    page.goto(f"/admin/runs?restaurant={chain.restaurant_id}&outcome=WITH_ISSUES")
    expect(page.get_by_role("row", name="Accepted by a person")).to_contain_text("6 missing")
    visitor.inspect("runs")
    page.goto("/admin/runs/journal?job=MENU&status=FAILED")
    failure = page.locator("details").filter(has_text="lacks 6 of").first
    # The server's own sentence goes on to advise a command.
    expect(failure).to_have_text(re.compile(r"so it is held\.$"))


def test_a_menu_is_switched_and_a_franchisee_disabled(visit, stack, admin, new_chain):
    chain = new_chain().open()
    breakfast = chain.iiko.add_menu(chain.key, "Завтраки")
    visitor = visit(stack).resume(admin)
    page = visitor.page
    dialog = page.get_by_role("dialog")

    page.goto(f"/admin/restaurants/{chain.restaurant_id}")
    page.get_by_role("button", name="Change the menu").click()
    dialog.get_by_role("button", name="Refresh from iiko").click()
    visitor.choose("Menu in iiko", "Завтраки")
    expect(dialog).to_contain_text(f"This deletes {chain.restaurant['ok_dishes']} dishes")
    dialog.get_by_role("button", name="Change", exact=True).click()
    expect(dialog).to_be_hidden()
    assert chain.restaurant["menu_id"] == breakfast

    page.goto(f"/admin/franchisees?q={chain.restaurant['franchisee']}")
    expect(page.get_by_role("row")).to_have_count(2)
    visitor.inspect("franchisees")
    page.get_by_role("link", name=chain.restaurant["franchisee"]).click()
    page.get_by_role("button", name="More actions").click()
    page.get_by_role("menuitem", name="Disable").click()
    dialog.get_by_role("button", name="Disable").click()
    expect(page.get_by_text("Its restaurants are off the site.")).to_be_visible()
    assert admin.row("restaurants", id=chain.restaurant_id)["is_public"] is False
