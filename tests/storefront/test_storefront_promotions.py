"""A marketer makes a set and codes, and a guest uses them on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, kitchen, owner, sign_in, simulator, tile
from tests.browser.visitor import TOUCH, press, tap

__all__ = ["kitchen", "owner", "simulator"]

SET = "Two pizzas and a drink"


@pytest.fixture
def marketer(visit, demo, owner):
    """Opens the admin app. What a test makes there is turned off after it."""
    password = re.search(r"Administrator +\S+ +(\S+)", demo.output)[1]
    before = {promotion["id"] for promotion in owner.rows("promotions")}
    yield lambda *locale, **device: visit(demo, *locale, **device).sign_in(owner, password)
    for row in owner.rows("promotions"):
        if row["id"] not in before:
            saved = {"promotion_id": row["id"], "version": row["version"]}
            owner.call("save_promotion", fields={"enabled": False}, **saved)


def fill_slot(staff, number, name, quantity, *dishes):
    slot = staff.page.get_by_role("group", name=f"Slot {number}")
    slot.get_by_role("textbox", name="Slot").fill(name)
    slot.get_by_label("How many").fill(quantity)
    for dish in dishes:
        staff.choose("To choose from", dish, slot)
    return slot


def test_two_pizzas_and_a_drink_are_made_a_set_and_paid_for_online(visit, demo, marketer, kitchen):
    staff = marketer()
    office = staff.page
    office.goto("/admin/promotions/new")
    office.get_by_label("Name").fill(SET)
    staff.choose("Kind", "A set")
    office.get_by_label("Price").fill("1,090")
    expect(office.get_by_text("Enter a sum such as 1500 or 1500.50.")).to_be_visible()
    office.get_by_label("Price").fill("799,90")
    pizzas = fill_slot(staff, 1, "Pizza", "2", "Овощная, 30", "Мясная, 30")
    pizzas.get_by_text("Surcharges").click()
    pizzas.get_by_role("textbox", name="Мясная").fill("100")
    press(office, "Add a slot")
    fill_slot(staff, 2, "Drink", "1", "Морс клюквенный")
    office.get_by_label("On", exact=True).check()
    press(office, "Save")
    expect(office.get_by_text("Running")).to_be_visible()
    staff.inspect("promotion-set")

    guest = visit(demo, **TOUCH)
    page = guest.page
    page.goto("/tsentr")
    expect(tile(page, SET)).to_contain_text("Save")
    tile(page, SET).get_by_role("link").tap()
    second = page.get_by_role("combobox", name="Pizza 2")
    second.select_option(second.locator("option", has_text="Мясная").get_attribute("value"))
    expect(button(page, "Add to cart")).to_contain_text("899.90")
    guest.inspect("site-set")
    button(page, "Add to cart").tap()
    page.goto("/tsentr/checkout")
    sign_in(page)
    page.get_by_label("Name", exact=True).fill("Борис")
    page.get_by_role("radio", name="Card or bank app").tap()
    expect(page.locator(".total")).to_contain_text("899.90")
    guest.inspect("site-checkout-set")
    button(page, "Go to payment").tap()
    tap(page, "Pay by card")
    expect(page.get_by_role("region", name="Payment")).to_contain_text("Paid online")
    guest.inspect("site-order-set")

    [order] = kitchen()
    [payment] = order["request"]["order"]["payments"]
    assert (order["sum"], payment["sum"], payment["isProcessedExternally"]) == (899.9, 899.9, True)
    assert order["menu_sum"] > order["sum"]
    page.goto("/tsentr/cart")
    expect(page.get_by_text("The cart is empty")).to_be_visible()
    office.reload()
    expect(office.locator(".fact-list")).to_contain_text("899.90")


@pytest.mark.deep
def test_a_guest_sees_lowered_prices_takes_a_gift_and_types_codes(visit, demo):
    guest = visit(demo, "ru-RU", **TOUCH)
    page = guest.page
    page.goto("/tsentr")
    expect(tile(page, "Спагетти карбонара").locator("s")).to_contain_text("было")
    expect(tile(page, "Две пиццы и напиток")).to_contain_text("Выгода")
    guest.inspect("site-menu-promotions")

    add_to_cart(page, "/tsentr/product/spagetti-karbonara")
    page.goto("/tsentr/cart")
    expect(page.get_by_text(re.compile("Ещё .* до акции «Десерт в подарок»"))).to_be_visible()
    tap(page, "У меня есть промокод")
    with guest.refused(422):
        page.get_by_label("Промокод").fill("нет такого")
        tap(page, "Применить")
        expect(page.get_by_role("alert")).to_have_text("Такого промокода нет.")
    guest.inspect("site-cart-wrong-code")
    page.get_by_label("Промокод").fill(" tpи ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("В корзине нет блюд, на которые действует")

    for _ in range(8):
        button(page, "Больше: Спагетти").tap()
    gift = button(page, "+ Чизкейк")
    expect(gift).to_be_enabled()
    guest.inspect("site-cart-gift")
    gift.tap()
    line = page.get_by_role("listitem").filter(has_text="Чизкейк")
    expect(line.locator("b")).to_have_text(re.compile(r"^0\s₽"))
    guest.inspect("site-cart-gift-taken")


@pytest.mark.deep
def test_the_cart_says_when_a_set_has_lost_its_price(visit, demo):
    page = visit(demo, **TOUCH).page
    page.goto("/tsentr")
    tile(page, "Две пиццы и напиток").get_by_role("link").tap()
    button(page, "Add to cart").tap()
    page.get_by_role("link", name="Cart: 3").tap()
    expect(page.get_by_text("In the set")).to_have_count(3)
    button(page, "Remove ").last.tap()
    expect(page.get_by_text("is not applied")).to_have_count(2)


@pytest.mark.deep
def test_a_marketer_tries_a_draft_and_exports_codes_on_a_phone(marketer):
    staff = marketer("ru-RU", **TOUCH)
    page = staff.page
    page.goto("/admin/promotions")
    expect(page.get_by_text("Неделя пасты")).to_be_visible()
    staff.inspect("promotions")
    tap(page, "Новая акция")
    page.get_by_label("Название").fill("Листовки")
    page.get_by_label("Скидка, %").fill("150")
    page.get_by_label("Только по промокоду").check()
    with staff.refused(422):
        tap(page, "Сохранить")
        expect(page.get_by_text("Процент должен быть больше 0")).to_be_visible()
    page.get_by_label("Скидка, %").fill("30")
    tap(page, "Сохранить")

    tap(page, "Создать партию")
    page.get_by_label("Количество промокодов").fill("50")
    tap(page.get_by_role("dialog"), "Создать")
    with page.expect_download() as download:
        tap(page, "Скачать CSV")
    assert len(download.value.path().read_text().splitlines()) == 51
    staff.inspect("promotion-codes")

    page.get_by_text("Проверить корзину").tap()
    staff.choose("Блюдо", "Спагетти карбонара")
    tap(page, "Рассчитать")
    verdicts = page.get_by_role("status").get_by_role("listitem")
    expect(verdicts.filter(has_text="Листовки")).to_contain_text("−")
    expect(verdicts.filter(has_text="Неделя пасты")).to_contain_text("вместе они не действуют")
    staff.inspect("promotions-try")
    page.get_by_role("link", name="Кассы").tap()
    expect(page.get_by_text("Принимает акции").first).to_be_visible()
    staff.inspect("promotions-tills")


@pytest.mark.deep
def test_a_franchisee_makes_a_promotion_and_tries_it_on_halves_with_toppings(visit, demo, owner):
    restaurant = owner.row("restaurants", slug="tsentr")
    franchisee = owner.hire("FRANCHISE_OWNER", franchisee_id=restaurant["franchisee_id"])
    staff = visit(demo, **TOUCH).resume(franchisee)
    page = staff.page
    page.goto("/admin/promotions")
    expect(page.get_by_text("Неделя пасты")).to_be_visible()
    staff.inspect("franchise-promotions")
    page.get_by_role("link", name="Неделя пасты").tap()
    expect(page.get_by_label("Name")).to_be_disabled()
    staff.inspect("franchise-chain-promotion")

    page.goto("/admin/promotions/new")
    page.get_by_label("Name").fill("Half price")
    page.get_by_label("Discount, %").fill("50")
    page.get_by_label("Budget").fill("100 000,50")
    tap(page, "Save")
    expect(page.get_by_role("heading", name="Half price")).to_be_visible()
    expect(page.get_by_label("Budget")).to_have_value("100000.5")
    staff.inspect("franchise-promotion")

    page.get_by_text("Try a cart").tap()
    staff.choose("Restaurant", restaurant["name"])
    staff.choose("Dish", "Овощная, 30")
    staff.choose("Second half", "Мясная, 30")
    verdict = page.get_by_role("status").get_by_role("listitem").filter(has_text="Half price")
    tap(page, "Calculate")
    expect(page.get_by_role("status")).to_contain_text("½ Овощная + ½ Мясная")
    plain = verdict.inner_text()
    staff.choose("Toppings of that half", "Бекон")
    tap(page, "Calculate")
    expect(verdict).to_contain_text("−")
    assert verdict.inner_text() != plain
    staff.inspect("franchise-try")

    page.get_by_label("How many").fill("0,5")
    with staff.refused(422):
        tap(page, "Calculate")
        expect(page.get_by_role("alert")).to_be_visible()
    staff.inspect("franchise-try-refused")
    page.get_by_role("link", name="Tills").tap()
    expect(page.get_by_text("Takes promotions").first).to_be_visible()
    staff.inspect("franchise-tills")
