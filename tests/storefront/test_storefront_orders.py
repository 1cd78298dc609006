"""From the sample storefront's cart to the simulator's kitchen."""

import json
import re

import psycopg
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, ask_for_code, button, kitchen, owner, sign_in, simulator
from tests.browser.visitor import MARKUP, PHONE, TOUCH
from tests.servers import eventually

__all__ = ["kitchen", "owner", "simulator"]

PLACE = "**/rpc/place_order"
# Skips the wait between the two looks that a silent till is given.
SECOND_LOOK = """
    with silent as (
        update iiko_import.till_state set silent_since = silent_since - interval '1 minute'
        where silent_since is not null returning restaurant_id
    )
    select iiko_import.request_job(r.iiko_connection_id, 'TILLS', 'SCHEDULE', array[r.id])
    from silent join restaurant.restaurant r on r.id = silent.restaurant_id
"""
# Skips the three minutes in which iiko says nothing of an order.
UNCONFIRMED = """
    update ordering."order"
    set failure_code = 'UNCONFIRMED', followed_until = now() + interval '1 day',
        send_by = now() + interval '1 hour'
    where id = %s
"""


def reached(page, step):
    return page.locator("[data-reached=true]", has_text=step)


def alert(page, text):
    return page.get_by_role("alert").filter(has_text=text)


def rename(person, restaurant, slug):
    version = person.row("restaurants", id=restaurant)["version"]
    person.call(
        "update_restaurant", restaurant_id=restaurant, version=version, changes={"slug": slug}
    )


def check_out(page, restaurant, product):
    add_to_cart(page, f"/{restaurant}/product/{product}")
    page.goto(f"/{restaurant}/checkout")
    sign_in(page)
    page.get_by_label("Name", exact=True).fill("Борис")


def test_a_pizza_with_options_reaches_the_kitchen(visit, demo, simulator, kitchen):
    visitor = visit(demo, "ru-RU", PHONE)
    page = visitor.page
    page.goto("/tsentr")
    page.get_by_role("link", name="Пепперони", exact=True).first.click()
    page.get_by_role("radio", name="30 см").first.check()
    page.get_by_role("radio", name="Тесто тонкое").check()
    button(page, "Больше: Халапеньо").click()
    expect(button(page, "В корзину")).to_contain_text("640 ₽")
    visitor.inspect("site-product")
    button(page, "В корзину").dblclick()
    page.get_by_role("link", name="Корзина: 1").click()
    button(page, "Больше: Пепперони").click()
    expect(page.get_by_text("Итого")).to_contain_text("1 280 ₽")
    visitor.inspect("site-cart")
    button(page, "К оформлению").click()

    code = ask_for_code(page)
    # A phone may do this while its owner reads the SMS.
    page.reload()
    page.get_by_label("Код из SMS").fill(f"{(int(code) + 1) % 10**6:06}")
    with visitor.refused(401):
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("Неверный код. Осталось попыток: 4.")
    visitor.inspect("site-sign-in")
    sign_in(page, code)

    page.get_by_role("radio", name="Доставка").check()
    page.get_by_label("Имя").fill("Ан")
    button(page, "Анна").click()
    page.get_by_label("Комментарий").fill(MARKUP)
    button(page, "Ввести вручную").click()
    page.get_by_label("Улица").fill("Небывалая")
    page.get_by_label("Дом", exact=True).fill("5")
    # The form outlives this.
    page.reload()
    with visitor.refused(422):
        button(page, "Заказать").click()
        expect(page.get_by_label("Улица")).to_have_accessible_description(re.compile("не знает"))
    page.get_by_label("Улица").fill("покр")
    button(page, "Покровка").click()
    visitor.inspect("site-checkout")
    button(page, "Заказать").dblclick()

    expect(reached(page, "Принят кухней")).to_be_visible()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    expect(page.get_by_role("link", name="Корзина: 0")).to_be_visible()
    visitor.inspect("site-order")
    [order] = kitchen()
    assert (order["creation_status"], order["sum"], order["menu_sum"]) == ("Success", 1280, 1280)
    [item] = order["order"]["items"]
    pizza = item["primaryComponent"]
    assert (pizza["product"]["name"], item["amount"]) == ("Пепперони 30 см", 2)
    assert [m["product"]["name"] for m in pizza["modifiers"]] == ["Халапеньо 30 г"]
    assert [m["product"]["name"] for m in item["commonModifiers"] if m["amount"]] == [
        "Тесто тонкое"
    ]
    assert order["request"]["order"]["customer"]["name"] == "Анна"

    simulator("advance", order=order["id"], to="Closed")
    expect(page.get_by_role("heading", name="Выполнен")).to_be_visible()
    page.get_by_role("link", name="Мои заказы").click()
    expect(page.get_by_role("link", name="Заказ №")).to_contain_text("1 280 ₽")
    visitor.inspect("site-account")


def test_problems_show_at_their_lines_and_a_new_total_needs_consent(
    visit, demo, simulator, kitchen
):
    visitor = visit(demo)
    page = visitor.page
    add_to_cart(page, "/sever/product/tiramisu")
    page.goto("/sever/product/borshch")
    button(page, "More: Сметана").click()
    button(page, "Add to cart").click()
    check_out(page, "sever", "syrniki")
    tiramisu, borshch, syrniki = page.get_by_role("main").get_by_role("listitem").all()

    with visitor.refused(422):
        for item in ("Тирамису", "Сметана"):
            simulator("stop", item=item, organization="Север")
        expect(tiramisu.get_by_role("alert")).to_contain_text("Sold out.")
        expect(borshch.get_by_role("alert")).to_contain_text("Сметана: sold out.")
        expect(syrniki.get_by_role("alert")).to_have_count(0)
        expect(button(page, "Place order")).to_be_disabled()
        visitor.inspect("site-checkout-problems")
        button(page, "Order without it").click()
        button(tiramisu, "Remove it").click()
        expect(button(page, "Place order")).to_be_enabled()

    # The page does not hear of the new price, so it is the server that refuses the old total.
    menu = page.request.get("/api/v1/menu?restaurant=sever").json()
    page.route("**/api/v1/menu?*", lambda route: route.fulfill(json=menu))
    simulator("reprice", item="Сырники", price=300, organization="Север")
    assert demo.cli("sync", "sever").returncode == 0
    with visitor.refused(409):
        # Unless the page's own half-minute check has come first.
        button(page, "Place order").click(force=True)
        expect(page.get_by_role("alert")).to_contain_text("was ₽540 and is now ₽590")
    expect(button(page, "Place order")).to_be_disabled()
    visitor.inspect("site-checkout-new-total")
    assert kitchen() == []
    button(page, "Accept the new total").click()
    button(page, "Place order").click()
    expect(reached(page, "Accepted")).to_be_visible()
    assert [order["sum"] for order in kitchen()] == [590]


def test_a_cart_keeps_its_questions_and_only_a_tap_orders_it(
    visit, demo, owner, simulator, kitchen
):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    sent = []
    page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    add_to_cart(page, "/park/product/pepperoni")
    add_to_cart(page, "/park/product/tiramisu")

    # Both happen while the guest is looking at the menu.
    simulator("reprice", item="Тирамису", price=433, organization="Парк")
    simulator("stop", item="Тесто классическое", organization="Парк")
    assert demo.cli("sync", "park").returncode == 0
    with visitor.refused(422):
        page.get_by_role("link", name="Cart: 2").tap()
        expect(page.get_by_role("alert")).to_contain_text("Тесто классическое: sold out.")
        expect(button(page, "Order without it")).to_have_count(0)
        page.get_by_role("link", name="Choose again").tap()
    simulator("unstop", item="Тесто классическое", organization="Парк")
    page.get_by_role("link", name="Cart: 1").tap()
    expect(page.get_by_role("listitem")).to_contain_text(re.compile(r"risen from ₽\d+ to ₽433"))
    visitor.inspect("site-cart-dearer")

    # The restaurant is renamed, and the guest comes back by its old address.
    park = owner.row("restaurants", slug="park")["id"]
    try:
        rename(owner, park, "park-pobedy")
        page.goto("/park/checkout?from=qr")
        expect(page).to_have_url(re.compile(r"/park-pobedy/checkout\?from=qr$"))
        sign_in(page)
        expect(page.get_by_role("alert")).to_contain_text("is now ₽433")
    finally:
        rename(owner, park, "park")
    # An open tab follows too.
    expect(page).to_have_url(re.compile("/park/checkout"))
    expect(button(page, "Place order")).to_be_disabled()
    button(page, "Accept the new total").tap()

    page.get_by_label("Name", exact=True).fill("Борис")
    page.get_by_role("link", name="Account").tap()
    expect(page.get_by_label("E-mail")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Глеб")
    button(page, "Save").tap()
    expect(button(page, "Saved")).to_be_visible()
    page.go_back()
    page.get_by_role("radio", name="Courier").tap()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Глеб")

    button(page, "Type by hand").tap()
    page.get_by_label("Street").fill("Покровка")
    page.get_by_label("House").fill("5")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Building")).to_be_focused()
    page.get_by_role("radio", name="Pickup").tap()
    expect(button(page, "Place order")).to_be_enabled()
    page.keyboard.press("Enter")
    page.get_by_label("Comment").press("Enter")
    button(page, "Place order").tap()
    expect(reached(page, "Accepted")).to_be_visible()
    [order] = kitchen()
    assert (order["sum"], order["request"]["order"]["customer"]["name"]) == (433, "Глеб")
    assert sent.count("place_order") == 1


def test_a_lost_reply_never_doubles_an_order(visit, demo, simulator, kitchen):
    visitor = visit(demo, **TOUCH)
    page = visitor.page

    def time_out(route):
        route.fulfill(status=504, body="<h1>Gateway Timeout</h1>")

    def lose_reply(route):
        route.fetch()
        time_out(route)

    check_out(page, "park", "kapreze")
    page.route(PLACE, lose_reply, times=1)
    with visitor.refused(504):
        button(page, "Place order").tap()
        expect(reached(page, "Accepted")).to_be_visible()
    [first] = kitchen()
    simulator("advance", order=first["id"], to="Closed")
    expect(page.get_by_role("heading", name="Completed")).to_be_visible()

    add_to_cart(page, "/park/product/minestrone")
    page.goto("/park/checkout")
    page.route(PLACE, time_out)
    with visitor.refused(504):
        button(page, "Place order").tap()
        expect(alert(page, "may or may not")).to_be_visible()
        tab = visitor.context.new_page()
        tab.goto("/park/cart")
        expect(alert(tab, "may or may not")).to_be_visible()
        page.route(PLACE, lose_reply)
        button(page, "Place order").tap()
        expect(alert(page, "already sent this cart")).to_contain_text("Минестроне")
    expect(alert(tab, "already sent this cart")).to_be_visible()
    expect(alert(tab, "may or may not")).to_have_count(0)

    # The guest ignores that, and fills the form in differently.
    button(tab, "Go to checkout").tap()
    tab.get_by_label("Name", exact=True).fill("Боря")
    with visitor.refused(409):
        button(tab, "Place order").tap()
        expect(alert(tab, "An earlier attempt did go through")).to_be_visible()
    expect(reached(tab, "Accepted")).to_be_visible()
    assert len(kitchen()) == 2


def test_an_overloaded_server_is_asked_once_and_the_guest_is_told(visit, demo, kitchen):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    check_out(page, "park", "kapreze")
    refusal = {"code": "OVERLOADED", "message": "Too many.", "field": None}
    # A repeat would get through.
    page.route(PLACE, lambda route: route.fulfill(status=429, json=refusal), times=1)
    with visitor.refused(429):
        button(page, "Place order").tap()
        expect(alert(page, "Yours was not placed. Try again in a minute.")).to_be_visible()
    assert kitchen() == []
    button(page, "Place order").tap()
    expect(reached(page, "Accepted")).to_be_visible()


def test_what_is_added_after_a_lost_reply_stays_in_the_cart(visit, demo, simulator, kitchen):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    check_out(page, "park", "kapreze")
    page.route(PLACE, lambda route: route.fulfill(response=route.fetch(), status=504, body=""))
    with visitor.refused(504):
        button(page, "Place order").tap()
        expect(alert(page, "already sent this cart")).to_be_visible()
    button(page, "More: Капрезе").tap()
    page.get_by_role("link", name="See the order").tap()
    expect(page.get_by_role("link", name="Cart: 1")).to_be_visible()

    [order] = eventually(kitchen)
    expect(reached(page, "Accepted")).to_be_visible()
    simulator("advance", order=order["id"], to="CookingCompleted")
    expect(page.get_by_role("status").filter(has_text="Ready")).to_have_text("Ready")


def test_a_failed_order_follows_the_kitchen_and_says_when_to_order_again(visit, demo, simulator):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    check_out(page, "park", "minestrone")
    simulator("fail", path="/api/1/deliveries/create", status=400)
    button(page, "Place order").tap()
    expect(alert(page, "The order did not go through")).to_contain_text("safe to order again")
    visitor.inspect("site-order-failed")
    order = int(page.url.rpartition("/")[2])

    with psycopg.connect(demo.dsn, autocommit=True) as db:

        def till_reports(status):
            info = {"creationStatus": "Success", "order": {"status": status}}
            db.execute("select ordering.record_report(%s, %s)", [order, json.dumps(info)])

        db.execute(UNCONFIRMED, [order])
        button(page, "Put it in the cart again").tap()
        expect(alert(page, "Not confirmed by the kitchen yet")).to_contain_text("Минестроне")
        button(page, "Go to checkout").tap()
        expect(page.get_by_label("I want this order as well")).not_to_be_checked()
        visitor.inspect("site-checkout-repeat")
        expect(button(page, "Place order")).to_be_disabled()
        page.get_by_label("I want this order as well").tap()
        expect(button(page, "Place order")).to_be_enabled()
        page.get_by_role("link", name="See the order").tap()
        expect(alert(page, "Do not order again yet")).to_be_visible()
        visitor.inspect("site-order-unconfirmed")

        till_reports("CookingStarted")
        expect(reached(page, "Cooking")).to_be_visible()
        expect(page.get_by_text("reached the kitchen after all")).to_be_visible()
        expect(button(page, "Put it in the cart again")).to_have_count(0)
        page.get_by_role("link", name="My orders").tap()
        expect(page.get_by_role("link", name="Order no.")).to_contain_text("Cooking")
        till_reports("Cancelled")
    page.get_by_role("link", name="Order no.").tap()
    expect(alert(page, "Cancelled")).to_contain_text("safe to order again")


def test_the_panel_makes_the_till_refuse_a_dish_and_go_offline(visit, demo):
    visitor = visit(demo)
    page = visitor.page
    panel = page.get_by_role("complementary")
    page.goto("/sever/product/lazanya")
    button(page, "Demo").click()
    button(panel, "Refuse at the till").click()
    expect(panel).to_contain_text("Only an order can find that out")
    check_out(page, "sever", "lazanya")
    button(page, "Place order").click()
    expect(page.get_by_role("alert")).to_contain_text("Лазанья")

    page.goto("/sever/product/lazanya")
    expect(button(page, "Not available now")).to_be_visible()
    button(page, "Demo").click()
    expect(panel.get_by_role("link", name="off sale until tomorrow")).to_be_visible()
    button(panel, "Switch the till off").click()
    with psycopg.connect(demo.dsn, autocommit=True) as db:
        eventually(lambda: db.execute(SECOND_LOOK).fetchall())
    expect(panel).to_contain_text("till is offline")
    visitor.inspect("site-panel-till")
    button(panel, "Switch the till on").click()
    expect(panel).to_contain_text("The site is taking orders")


def test_tabs_share_a_session_until_the_account_is_deleted(visit, demo):
    visitor = visit(demo)
    page = visitor.page
    page.goto("/tsentr/account")
    sign_in(page)
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("E-mail").fill("anna at example")
    with visitor.refused(422):
        button(page, "Save").click()
        expect(page.get_by_label("E-mail")).to_have_accessible_description(
            re.compile("not an e-mail")
        )
    page.get_by_label("E-mail").fill("anna@example.com")
    button(page, "Save").click()
    expect(button(page, "Saved")).to_be_visible()

    # A new tab has no access token. While one's refresh is held up, the others must wait for it.
    held = []
    visitor.context.route("**/rpc/refresh", lambda route: held.append(route))
    tabs = [visitor.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto("/tsentr/account")
    eventually(lambda: page.evaluate("navigator.locks.query()")["pending"])
    for turn in range(2):
        # Playwright hears of a request only during a call.
        eventually(lambda turn=turn: page.title() and len(held) > turn)
        assert len(held) == turn + 1
        held[turn].continue_()
    for tab in tabs:
        expect(tab.get_by_label("Name", exact=True)).to_have_value(MARKUP)

    button(page, "Delete account").click()
    visitor.inspect("site-delete-account")
    button(page, "Delete for good").click()
    expect(page.get_by_role("alert")).to_have_text("Your account has been deleted.")
    for tab in (page, *tabs):
        expect(tab.get_by_role("heading", name="Sign in by phone")).to_be_visible()
