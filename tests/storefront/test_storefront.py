"""Browsing the sample storefront, and the demo's panel."""

import re

import httpx2
from playwright.sync_api import expect

from tests.browser.shop import button, edit, owner, simulator, tile
from tests.browser.visitor import MARKUP, PHONE
from tests.servers import ROOT

__all__ = ["owner", "simulator"]


def test_a_guest_chooses_a_restaurant_and_searches_its_menu(visit, demo):
    visitor = visit(demo, "ru-RU", PHONE)
    page = visitor.page
    page.goto("/")
    visitor.inspect("site-restaurants")
    page.get_by_role("link", name="Север").click()
    expect(tile(page, "Диабло")).to_contain_text("Острое")
    visitor.inspect("site-menu")
    sections = page.get_by_role("navigation")
    expect(sections).not_to_contain_text("Приборы")
    sections.get_by_role("link", name="Десерты").click()
    expect(tile(page, "Чизкейк")).to_be_in_viewport()
    expect(tile(page, "Чизкейк")).to_contain_text("240 ₽")
    expect(sections.locator("[aria-current=true]")).to_have_text("Десерты")
    page.get_by_role("link", name="К десерту нужен кофе").click()
    expect(page).to_have_url(f"{demo.url}/sever#kofe-i-chay")
    expect(tile(page, "Латте")).to_be_in_viewport()

    page.get_by_role("searchbox").fill("чизкейки")
    expect(page.get_by_role("article")).to_have_text([re.compile("Чизкейк")])
    page.reload()
    button(page, "English").click()
    expect(page.get_by_role("heading", name="Found: 1")).to_be_visible()
    visitor.inspect("site-search")
    page.get_by_role("searchbox").fill(MARKUP + "щщщ")
    expect(page.get_by_role("heading", name=f"Nothing matches “{MARKUP}щщщ”")).to_be_visible()


def test_the_price_of_a_configured_product_is_the_quotes(visit, demo):
    visitor = visit(demo)
    page = visitor.page
    page.goto("/tsentr/product/pepperoni")
    add = button(page, "Add to cart")
    expect(add).to_contain_text("₽430")
    page.get_by_role("radio", name="Тесто цельнозерновое").check()
    page.get_by_role("checkbox", name="Сырный борт 25 см").check()
    page.get_by_role("group", name="Добавки").get_by_role("button", name="Show all").click()
    button(page, "More: Бекон").click(click_count=2, delay=50)
    expect(add).to_contain_text(f"₽{430 + 50 + 100 + 2 * 90}")
    button(page, "Show fewer").click()
    button(page, "Picture 2").click()
    visitor.inspect("site-product")

    # What the next size also offers stays chosen, and the guest is told of the rest.
    page.get_by_role("radio", name="30 см").first.check()
    expect(page.get_by_role("alert")).to_have_text("Not offered in this size: Сырный борт 25 см")
    expect(add).to_contain_text(f"₽{600 + 50 + 2 * 90}")

    page.goto("/tsentr/product/naggetsy")
    button(page, "More: Соус сырный").click()
    button(page, "More: Соус ранч").click()
    expect(add).to_contain_text(f"₽{260 + 40}")

    page.goto("/tsentr/product/set-na-dvoikh")
    expect(button(page, "Choose: Пицца в сете")).to_be_visible()
    page.get_by_role("radio", name="Пепперони в сете").check()
    expect(add).to_be_enabled()


def test_a_stop_appears_and_goes_without_a_reload(visit, demo, simulator):
    page = visit(demo).page
    page.goto("/tsentr#deserty")
    product = page.context.new_page()
    product.goto("/tsentr/product/brauni")
    expect(tile(page, "Брауни")).to_contain_text("₽230")
    expect(button(product, "Add to cart")).to_be_enabled()
    page.evaluate("window.isSamePage = true")

    assert list(simulator("stop", item="Брауни", organization="Центр").values()) == ["200"]
    expect(tile(page, "Брауни")).to_contain_text("Not available now")
    expect(button(product, "Not available now")).to_be_disabled()
    simulator("unstop", item="Брауни", organization="Центр")
    expect(tile(page, "Брауни")).to_contain_text("₽230")
    assert page.evaluate("window.isSamePage")


def test_markup_is_text_and_old_and_secret_addresses_work(visit, demo, owner):
    olive = {"id": owner.row("products", slug="olive")["id"]}
    edit(owner, "product", "products", olive, name=MARKUP, description=MARKUP, slug="stolichnyy")
    edit(owner, "product", "products", {"slug": "nisuaz"}, is_secret=True)
    visitor = visit(demo)
    page = visitor.page
    page.goto("/tsentr")
    expect(tile(page, MARKUP)).to_be_visible()
    expect(tile(page, "Нисуаз")).to_have_count(0)

    page.goto("/tsentr/product/olive")
    expect(page).to_have_url(f"{demo.url}/tsentr/product/stolichnyy")
    expect(page.get_by_text(MARKUP)).to_have_count(2)
    page.goto("/tsentr/product/nisuaz")
    button(page, "Add to cart").click()
    page.get_by_role("link", name="Cart: 1").click()
    expect(page.get_by_role("listitem")).to_contain_text("₽480")

    for path, way_out in (
        ("/tsentr/product/none", "To the menu"),
        ("/none", "Choose a restaurant"),
    ):
        with visitor.refused(404):
            page.goto(path)
            expect(page.get_by_role("link", name=way_out)).to_be_visible()
    visitor.inspect("site-not-found")


def test_the_panel_shows_what_becomes_of_a_dish_that_iiko_re_creates(visit, demo, owner):
    visitor = visit(demo)
    page = visitor.page
    page.goto("/park/product/medovik")
    button(page, "Demo").click()
    panel = page.get_by_role("complementary")
    panel.get_by_role("button", name="Stop").click()
    expect(button(page, "Not available now")).to_be_visible()
    panel.get_by_role("button", name="Lift the stop").click()
    panel.get_by_label("New price").fill("299,50")
    panel.get_by_role("button", name="Reprice").click()
    expect(button(page, "Add to cart")).to_contain_text("₽299.50")

    panel.get_by_role("button", name="Delete").click()
    expect(panel).to_contain_text("Still on sale at ₽299.50")
    expect(panel.get_by_role("link", name="the dish is gone")).to_be_visible()
    panel.get_by_role("button", name="Re-create").click()
    link = panel.get_by_role("link", name="rebind")
    incident = owner.row(
        "incidents", id=link.get_attribute("href").split("/admin/incidents?id=")[1]
    )
    assert (incident["type"], incident["subject"]) == ("POSSIBLE_REPLACEMENT", "Медовик")
    visitor.inspect("site-panel")

    owner.call("accept_replacements", incident_ids=[incident["id"]])
    expect(panel).to_contain_text("Nothing to do")


def test_no_other_site_can_drive_the_panel(demo, owner, simulator):
    variant = owner.row("variants", product_id=owner.row("products", slug="plombir")["id"])
    body = {"restaurant": "tsentr", "variant_id": variant["id"], "action": "delete"}

    def status(path="change", method="POST", sent=body, **headers):
        address = f"{demo.url}/demo/api/{path}"
        reply = httpx2.request(method, address, json=sent, headers=headers, trust_env=False)
        assert "Access-Control-Allow-Origin" not in reply.headers
        return reply.status_code

    assert status(Origin="http://127.0.0.1:1") == 403
    assert status(Origin="null") == 403
    assert status(**{"Content-Type": "text/plain"}) == 415
    assert status(Host="shop.example.com", Origin="http://shop.example.com") == 400
    assert status(method="OPTIONS") == status(method="GET") == 405
    assert status(sent=body | {"action": "block_key"}) == 422
    assert status("control/delete") == 404
    assert "Пломбир" in [dish["name"] for dish in simulator("dishes")]


def test_a_real_stack_has_no_panel(stack, demo):
    scripts = re.findall(r'"(/demo/[^"]+)"', httpx2.get(demo.url, trust_env=False).text)
    assert scripts
    assert "/demo/" not in httpx2.get(stack.url, trust_env=False).text
    for path in (*scripts, "/demo/index.html", "/demo/api/sms"):
        assert httpx2.get(stack.url + path, trust_env=False).status_code == 404
    assert httpx2.post(f"{stack.url}/demo/api/sms", json={}, trust_env=False).status_code == 404


def test_signing_in_says_so_when_there_is_no_sms_provider(visit, stack, sql, request):
    configure = "update platform.provider set is_configured = %s where name = 'SMS'"
    # The worker would announce its provider again.
    stack.stop("worker")
    request.addfinalizer(lambda: stack.start("worker"))
    sql(configure, False)
    request.addfinalizer(lambda: sql(configure, True))
    visitor = visit(stack)
    with visitor.refused(404):
        visitor.page.goto("/anywhere/account")
    visitor.page.get_by_label("Phone").fill("+7 912 345-67-89")
    with visitor.refused(503):
        button(visitor.page, "Get a code").click()
        expect(visitor.page.get_by_role("alert")).to_contain_text("no SMS provider")


def test_no_restaurant_can_take_an_address_that_nginx_serves(owner):
    conf = "".join(file.read_text() for file in (ROOT / "deploy/nginx").glob("*.conf*"))
    served = set(re.findall(r"location [=~ ^]*/([a-z]+)", conf))
    assert {"admin", "healthz"} < served
    restaurant = owner.row("restaurants", slug="park")
    for slug in {*served, "category", "product"}:
        reply = owner.post(
            "update_restaurant",
            restaurant_id=restaurant["id"],
            version=restaurant["version"],
            changes={"slug": slug},
        )
        assert reply.json()["code"] == "RESERVED_SLUG", slug
