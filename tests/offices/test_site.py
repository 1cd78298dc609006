"""The site as a crawler reads it, and as a chain makes it its own."""

import json
import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.shop import button, owner, simulator, tile
from tests.browser.visitor import MARKUP, PHONE, TOUCH, press
from tests.servers import eventually

pytestmark = pytest.mark.deep

__all__ = ["owner", "simulator"]


@pytest.fixture
def web(demo):
    with httpx2.Client(base_url=demo.url, trust_env=False, timeout=30) as client:
        yield client


def rendered(web, path):
    """On a busy machine the first answer may be the plain shell."""
    return eventually(lambda: "X-Cache" in (reply := web.get(path)).headers and reply)


def test_a_crawler_gets_statuses_a_sitemap_and_pictures(web, demo):
    assert f"Sitemap: {demo.url}/sitemap.xml" in rendered(web, "/robots.txt").text
    assert f"<loc>{demo.url}/product/pepperoni</loc>" in rendered(web, "/sitemap.xml").text
    missing = rendered(web, "/tsentr/product/nothing")
    assert (missing.status_code, "<h1>Такой страницы нет</h1>" in missing.text) == (404, True)
    moved = rendered(web, "/Tsentr?utm_source=qr")
    assert (moved.status_code, moved.headers["Location"]) == (301, "/tsentr?utm_source=qr")

    seo = web.get("/api/v1/seo", params={"path": "/sever/product/pepperoni"}).json()
    assert seo["canonical"] == f"{demo.url}/product/pepperoni"
    assert web.get(seo["image"]["url"]).headers["Content-Type"] == "image/jpeg"
    html = rendered(web, "/sever/product/pepperoni").text
    assert json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1]) == seo["json_ld"]
    assert web.get("/api/v1/product?slug=pepperoni").json()["product"]["name"] == "Пепперони"
    assert web.get("/api/v1/seo?path=/a.b").json()["code"] == "UNKNOWN_PAGE"


def test_the_site_can_be_read_without_scripts(visit, demo, web):
    for path in ("/", "/tsentr", "/tsentr/category/deserty", "/tsentr/product/chizkeyk"):
        rendered(web, path)
    page = visit(demo, "ru-RU", PHONE, java_script_enabled=False).page
    page.goto("/")
    page.get_by_role("link", name="Центр").click()
    page.get_by_role("navigation").get_by_role("link", name="Десерты").click()
    expect(tile(page, "Чизкейк")).to_contain_text("₽")
    page.get_by_role("link", name="Чизкейк", exact=True).click()
    expect(page).to_have_title("Чизкейк · Vitrina")
    expect(page.get_by_role("main")).to_contain_text("ккал")


def test_a_guest_from_a_search_engine_can_order_from_the_page_found(visit, demo, web):
    rendered(web, "/product/chizkeyk")
    page = visit(demo, keeps_first_html=True, **TOUCH).page
    page.goto("/product/chizkeyk")
    expect(button(page, "Add to cart")).to_be_enabled()
    expect(page).to_have_url(f"{demo.url}/product/chizkeyk")
    expect(page.locator("[rel=canonical]")).to_have_count(1)
    button(page, "Add to cart").tap()
    expect(page.get_by_role("link", name="Cart: 1")).to_be_visible()
    expect(page.locator("[rel=canonical]")).to_have_count(0)


def test_the_app_keeps_the_place_of_a_guest_who_began_to_read(visit, demo, web):
    rendered(web, "/tsentr")
    page = visit(demo, keeps_first_html=True, **TOUCH).page
    held = []
    page.route("**/assets/start-*.js", lambda route: held.append(route))
    page.goto("/tsentr", wait_until="domcontentloaded")
    expect(page.get_by_role("searchbox")).to_be_disabled()
    dessert = tile(page, "Чизкейк")
    settle = """async (tile) => {
        for (let frame = 0; frame < 12; frame++) {
            tile.scrollIntoView({block: "center"});
            await new Promise(requestAnimationFrame);
        }
    }"""
    dessert.evaluate(settle)
    before = dessert.bounding_box()["y"]
    eventually(lambda: page.title() and held)
    held[0].continue_()
    expect(page.get_by_role("searchbox")).to_be_enabled()
    assert dessert.bounding_box()["y"] == pytest.approx(before, abs=60)


@pytest.mark.parametrize(
    ("path", "things"),
    [("/tsentr", ".tile"), ("/", ".restaurants li"), ("/tsentr/product/pepperoni", "h1")],
)
def test_the_top_of_a_page_stays_where_the_server_put_it(visit, demo, web, path, things):
    rendered(web, path)
    page = visit(demo, "ru-RU", keeps_first_html=True, **TOUCH).page
    held = []
    page.route("**/assets/start-*.js", lambda route: held.append(route))
    page.goto(path, wait_until="domcontentloaded")
    eventually(lambda: page.title() and held)
    places = """(all) => document.fonts.ready.then(() =>
        all.slice(0, 2).map((one) => one.getBoundingClientRect().top))"""
    before = page.locator(things).evaluate_all(places)
    assert before
    held[0].continue_()
    expect(page.locator(".from-server")).to_have_count(0)
    assert page.locator(things).evaluate_all(places) == pytest.approx(before, abs=4)


def test_the_first_menu_grows_until_it_is_whole(visit, demo, web):
    tiles = rendered(web, "/tsentr").text.count('<article class="tile')
    page = visit(demo, keeps_first_html=True, **TOUCH).page
    page.goto("/tsentr")
    expect(page.get_by_role("searchbox")).to_be_enabled()
    expect(page.locator(".tile")).to_have_count(tiles)


def test_a_chain_makes_the_site_its_own(visit, demo, owner, web):
    logo = owner.rows("products", name="Чизкейк")[0]["id"]
    logo = next(f["id"] for f in owner.rows("media") if logo in [use["id"] for use in f["uses"]])
    own = {"name": f"Ёж {MARKUP}"[:60], "color": "#ffd400", "background": "#f4faff", "logo": logo}
    own |= {"url": "https://pizza.example", "phone": "8 800 555-35-35"}
    before = {row["key"]: row["value"] for row in owner.rows("settings")}
    try:
        for key, value in own.items():
            owner.call("set_setting", key=f"site_{key}", value=str(value))
        password = re.search(r"Administrator +\S+ +(\S+)", demo.output)[1]
        office = visit(demo, "ru-RU").sign_in(owner, password)
        office.page.goto("/admin/pages")
        press(office.page, "Добавить страницу")
        office.page.get_by_label("Заголовок").fill("Вакансии")
        office.page.get_by_label("Текст").fill(f"Ищем пекаря.\n{MARKUP}")
        office.inspect("site-page-form")
        press(office.page, "Сохранить")
        link = office.page.get_by_role("link", name="Открыть на сайте").last
        expect(link).to_have_attribute("href", "https://pizza.example/pages/vakansii")
        office.inspect("site-pages")
        office.page.goto("/admin/settings")
        expect(office.page.get_by_label("Основной цвет")).to_have_value("#ffd400")
        office.inspect("site-settings")

        eventually(lambda: "vakansii" in web.get("/tsentr/category/deserty").text)
        guest = visit(demo, **TOUCH)
        guest.page.goto("/tsentr/category/deserty")
        guest.inspect("own-category")
        guest.page.get_by_role("link", name="Вакансии").tap()
        expect(guest.page.get_by_role("article")).to_contain_text(MARKUP)
        guest.page.goto("/")
        expect(guest.page.get_by_role("banner")).to_contain_text(own["name"])
        guest.inspect("own-start")
        manifest = web.get("/site.webmanifest").json()
        assert (manifest["name"], manifest["theme_color"]) == (own["name"], "#f4faff")
        assert {web.get(icon["src"]).status_code for icon in manifest["icons"]} == {200}
        devtools = guest.context.new_cdp_session(guest.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
    finally:
        for key in own:
            owner.call("set_setting", key=f"site_{key}", value=before[f"site_{key}"])


def test_the_app_leaves_the_page_of_a_dish_that_the_menu_hides(visit, demo, owner, web, simulator):
    path = "/tsentr/product/brauni"
    simulator("stop", item="Брауни", organization="Центр")
    owner.call("set_setting", key="stoplist_behaviour", value="hidden")
    try:
        eventually(lambda: "data-withheld" in web.get(path).text)
        page = visit(demo, keeps_first_html=True, **TOUCH).page
        assert page.goto(path, wait_until="networkidle").status == 200
        expect(page.get_by_role("heading", level=1)).to_have_text("Брауни")
        expect(page.get_by_role("main")).to_contain_text("Сейчас недоступно")
    finally:
        owner.call("set_setting", key="stoplist_behaviour", value="greyed")
        simulator("unstop", item="Брауни", organization="Центр")
        eventually(lambda: "InStock" in web.get(path).text)
