import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, MARKUP, PHONE, press
from tests.media.drawn import photo
from tests.servers import eventually

pytestmark = pytest.mark.deep

# What a failed order does to its dish.
REFUSE = """
    select iiko_import.record_till_refusal(d.restaurant_id, array[d.id], '{}'),
        ordering.on_items_rejected(jsonb_build_object('restaurant_id', d.restaurant_id))
    from iiko_import.dish d where d.restaurant_id = %s and d.dish_id = %s
"""


@pytest.fixture(scope="module")
def editor(admin):
    return admin.hire("CONTENT_MANAGER")


@pytest.fixture(scope="module")
def pizzeria(new_pizzeria):
    """In more restaurants than one page of the board, with markup for the name of its salad."""
    # Left to the simulator, prices differ at random, and at times enough to be unusual.
    opened = new_pizzeria(9, markups=[0, 5, 10] * 3)
    opened.in_iiko("rename", "Греческий салат", opened.named(MARKUP))
    opened.sync(times=1)
    return opened.publish()


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def dish_of(pizzeria, product, price):
    place = pizzeria.chain.restaurant_ids[0]
    rows = pizzeria.rows("prices", "product", restaurant_id=place, price=price)
    [only] = [row for row in rows if row["product"] == product]
    return only["dish_id"]


def test_a_new_dish_goes_from_triage_to_the_site_with_a_picture(visit, stack, editor, new_pizzeria):
    fresh = new_pizzeria()
    fresh.in_iiko("rename", "Вилка", fresh.named(MARKUP))
    fresh.sync(times=1)
    visitor = visit(stack).sign_in(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.get_by_role("link", name="New in iiko").click()
    page.get_by_role("searchbox").fill(fresh.brand)
    expect(page.get_by_text("10 suggestions match the filters")).to_be_visible()
    pepperoni = row(page, "Пепперони")
    expect(pepperoni.get_by_role("listitem")).to_have_text(["25 см₽450", "30 см₽590"])
    expect(pepperoni).to_contain_text("Моцарелла, пепперони, томатный соус173 kcal")
    visitor.inspect("triage")
    page.set_viewport_size(PHONE)
    pepperoni.evaluate("(row) => row.scrollIntoView({block: 'center', inline: 'start'})")
    expect(pepperoni.get_by_role("button", name="Accept")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(DESKTOP)

    press(row(page, MARKUP), "Ignore")
    dialog.get_by_label("Note").fill("Cutlery")
    press(dialog, "Ignore")
    expect(page.get_by_text("9 suggestions match the filters")).to_be_visible()
    page.get_by_role("tab", name="Ignored").click()
    expect(row(page, MARKUP)).to_contain_text("Cutlery")
    visitor.inspect("triage-ignored")
    press(row(page, MARKUP), "Put back")
    expect(row(page, MARKUP)).to_have_count(0)

    page.get_by_role("tab", name="Modifiers").click()
    row(page, "Суп дня").get_by_role("checkbox").check()
    visitor.inspect("triage-modifiers")
    press(page, "Accept selected")
    expect(row(page, "Суп дня")).to_have_count(0)
    assert [option["name"] for option in fresh.rows("options")] == ["Суп дня"]

    page.get_by_role("tab", name="Dishes").click()
    visitor.choose("iiko category", "Десерты")
    expect(page.get_by_text("2 suggestions match the filters")).to_be_visible()
    press(page, "Accept all")
    press(dialog, "Accept")
    expect(page.get_by_text("Nothing matches these filters")).to_be_visible()
    assert {product["name"] for product in fresh.rows("products")} == {"Тирамису", "Чизкейк"}

    page.go_back()
    press(pepperoni, "Accept")
    page.get_by_role("link", name=fresh.named("Пепперони")).click()
    press(page, "Add pictures")
    picture = {"name": "pepperoni.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    dialog.locator("input[type=file]").first.set_input_files(picture)
    press(dialog, "Choose")
    press(page, "Save")
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    press(page, "Publish")
    expect(page.get_by_role("link", name="View on the site")).to_be_visible()

    assert fresh.prices("Пепперони") == [450, 590]
    card = eventually(
        lambda: next((x["presets"].get("card") for x in fresh.served("Пепперони")["images"]), None)
    )
    assert page.request.get(card["src"] + ".webp").headers["content-type"] == "image/webp"


def test_a_recreated_dish_is_rebound_and_that_is_undone(visit, stack, editor, pizzeria):
    old_id = dish_of(pizzeria, "Пепперони", 59000)
    new_id = pizzeria.in_iiko("recreate", "Пепперони 30 см")
    pizzeria.in_iiko("reprice", "Пепперони 30 см", 640)
    pizzeria.in_iiko("rename", "Тирамису", pizzeria.named("Тирамису с кофе"))
    pizzeria.in_iiko("delete", MARKUP)
    pizzeria.sync(only=pizzeria.chain.restaurant_ids[0])
    visitor = visit(stack).resume(editor)
    page, drawer = visitor.page, visitor.page.get_by_role("dialog").first
    page.goto(f"/admin/incidents?q={pizzeria.brand}")
    expect(row(page, MARKUP)).to_contain_text("Gone from iiko")
    visitor.inspect("incidents")

    page.get_by_role("link", name="Пепперони, 30 см").click()
    expect(drawer.locator("mark")).to_have_text(["₽640"])
    expect(row(drawer, "Weight").get_by_role("cell")).to_have_text(["560 g", "560 g"])
    expect(drawer.get_by_text("sells the new one in its place, at ₽640").first).to_be_visible()
    expect(drawer.get_by_role("button", name="Confirm")).to_be_visible()
    assert pizzeria.prices("Пепперони") == [450, 640]
    visitor.inspect("incident")
    press(drawer, "Undo the stand-in")
    press(page.get_by_role("dialog").filter(has_text="goes back to"), "Undo the stand-in")
    expect(drawer.get_by_text("The site keeps its last price, ₽590, until").first).to_be_visible()
    assert pizzeria.prices("Пепперони") == [450, 590]
    press(drawer, "Rebind")
    expect(drawer.get_by_text("It now sells as iiko’s")).to_be_visible()
    assert pizzeria.prices("Пепперони") == [450, 640]
    assert dish_of(pizzeria, "Пепперони", 64000) == new_id
    press(drawer, "Undo")
    warning = page.get_by_role("dialog").filter(has_text="left without a live iiko item")
    expect(warning).to_contain_text(pizzeria.chain.restaurant["name"])
    visitor.inspect("undo-losers")
    press(warning, "Done")
    expect(drawer.get_by_text("Rebound, then undone")).to_be_visible()
    expect(drawer.get_by_text("The same trouble is back here.").first).to_be_visible()
    assert pizzeria.prices("Пепперони") == [450, 590]
    assert dish_of(pizzeria, "Пепперони", 59000) == old_id

    page.goto(f"/admin/incidents?q={pizzeria.brand}")
    row(page, "Looks re-created").get_by_role("checkbox").check()
    press(page, "Accept 1 replacement")
    expect(row(page, "Looks re-created")).to_have_count(0)
    assert pizzeria.prices("Пепперони") == [450, 640]

    page.get_by_role("link", name="Тирамису").click()
    press(drawer, "Use the new name")
    expect(drawer.get_by_text("The new name was accepted")).to_be_visible()
    assert pizzeria.served("Тирамису с кофе")
    press(drawer, "Close")

    page.get_by_role("link", name=MARKUP).click()
    visitor.choose("Rebind to another dish", pizzeria.named("Наггетсы"), drawer)
    press(drawer, "Rebind")
    expect(drawer.get_by_text("It now sells as iiko’s")).to_be_visible()
    assert pizzeria.prices(MARKUP) == [260]
    press(drawer, "Close")
    page.get_by_role("tab", name="Rebinds").click()
    press(row(page, MARKUP), "Undo")
    press(warning, "Done")
    expect(row(page, MARKUP)).to_contain_text("Undone")
    visitor.inspect("rebinds")
    assert pizzeria.prices(MARKUP) == [370]

    [lost] = [x["id"] for x in pizzeria.incidents() if x["subject"] == MARKUP]
    page.goto(f"/admin/incidents?id={lost}")
    press(drawer, "Dismiss")
    page.get_by_label("Note").fill("Back on Friday")
    press(page.get_by_role("dialog", name="Dismiss"), "Dismiss")
    expect(drawer.get_by_role("alert")).to_contain_text("Back on Friday")
    assert [x["subject"] for x in pizzeria.incidents(status="DISMISSED")] == [MARKUP]


def test_written_ingredients_are_edited_and_then_left_to_iiko(visit, stack, editor, pizzeria):
    product = pizzeria.product("Маргарита")
    fields = {"composition": "Сыр и томаты"}
    editor.call("save_product", product_id=product["id"], version=product["version"], fields=fields)
    visitor = visit(stack).resume(editor)
    page, drawer = visitor.page, visitor.page.get_by_role("dialog").first

    def change_in_iiko(description):
        pizzeria.in_iiko("describe", "Маргарита", description)
        pizzeria.sync(times=1, only=pizzeria.chain.restaurant_ids[0])
        [incident] = [x for x in pizzeria.incidents() if x["type"] == "DESCRIPTION_CHANGED"]
        page.goto(f"/admin/incidents?id={incident['id']}")

    change_in_iiko("Моцарелла, томаты, арахис")
    expect(drawer.locator("mark").last).to_have_text("арахис")
    expect(drawer).to_contain_text("Сыр и томаты")
    visitor.inspect("incident-description")
    press(drawer, "Edit ours")
    page.get_by_label("Ingredients").fill("Сыр, томаты и арахис")
    visitor.inspect("incident-description-edit")
    press(page, "Save")
    expect(drawer.get_by_text("The text was revised")).to_be_visible()
    assert pizzeria.served("Маргарита")["composition"] == "Сыр, томаты и арахис"

    change_in_iiko(f"Моцарелла и {MARKUP}")
    expect(drawer).to_contain_text(MARKUP)
    press(drawer, "Use iiko’s ingredients")
    expect(drawer.get_by_text("The text was revised")).to_be_visible()
    assert pizzeria.served("Маргарита")["composition"] == f"Моцарелла и {MARKUP}"


def test_the_board_finds_an_odd_price_and_hides_the_product(visit, stack, editor, pizzeria):
    place = editor.row("restaurants", id=pizzeria.chain.restaurant_ids[1])
    pizzeria.in_iiko("reprice", "Чизкейк", 390, place["organization_id"])
    pizzeria.sync(times=1, only=place["id"])
    visitor = visit(stack).resume(editor)
    page = visitor.page
    own = "-".join(map(str, pizzeria.chain.restaurant_ids))
    page.goto(f"/admin/board?q={pizzeria.brand}&restaurant={own}")
    expect(row(page, MARKUP).get_by_role("button")).to_have_count(8)
    visitor.inspect("board")
    press(page, "Next restaurants")
    expect(page.get_by_text("Restaurants 9\N{EN DASH}9 of 9")).to_be_visible()
    expect(row(page, MARKUP).get_by_role("button")).to_have_count(1)

    visitor.choose("Show only", "Unusual price")
    expect(page.get_by_role("rowheader")).to_have_text([pizzeria.named("Чизкейк")])
    expect(page.get_by_role("columnheader")).to_have_text(["Product", "Usual price", place["name"]])
    page.get_by_role("button", name="₽390 +").click()
    press(page, "Hide here")
    page.get_by_label("Reason").fill("The price is wrong")
    press(page, "Hide")
    expect(page.get_by_text("Hidden by head office: The price is wrong")).to_be_visible()
    expect(row(page, "Чизкейк")).to_contain_text("Hidden")
    assert pizzeria.served("Чизкейк", 1) is None
    assert pizzeria.prices("Чизкейк") == [270]


def test_a_franchisee_hides_and_shows_products_on_a_phone(visit, stack, pizzeria):
    place = pizzeria.chain.restaurant_ids[0]
    organization = pizzeria.admin.row("restaurants", id=place)["organization_id"]
    pizzeria.in_iiko("reprice", "Картофель фри", 19, organization)
    pizzeria.sync(times=1, only=place)
    visitor = visit(stack, "ru-RU", PHONE).resume(pizzeria.chain.owner)
    page = visitor.page
    page.goto(f"/admin/menu?restaurant={place}&q={pizzeria.brand}")
    expect(row(page, MARKUP)).to_contain_text("370 ₽")
    page.get_by_role("button", name="Морс").click()
    press(page, "Скрыть здесь")
    page.get_by_label("Причина").fill("Кончилась клюква")
    press(page, "Скрыть")
    expect(page.get_by_text("Скрыт франчайзи: Кончилась клюква")).to_be_visible()
    assert pizzeria.served("Морс") is None
    assert pizzeria.served("Морс", 1)

    page.reload()
    expect(row(page, "Морс")).to_contain_text("Скрыт")
    visitor.inspect("menu")
    page.get_by_role("button", name="Морс").click()
    press(page, "Вернуть в меню")
    expect(row(page, "Морс")).not_to_contain_text("Скрыт")
    assert pizzeria.prices("Морс") == [130, 220]

    page.goto("/admin/incidents")
    page.get_by_role("link", name="Картофель фри").click()
    expect(page.get_by_text("На сайте уже новая цена: 19 ₽ вместо 190 ₽.")).to_be_visible()
    expect(page.get_by_role("button", name="Закрыть инцидент")).to_have_count(0)
    visitor.inspect("incident")
    press(page, "Остановить продажу здесь")
    page.get_by_label("Причина").fill("Ошибка в цене")
    press(page, "Скрыть")
    expect(page.get_by_text("Товар здесь скрыт")).to_be_visible()
    assert pizzeria.served("Картофель фри") is None


def test_a_franchisee_puts_a_refused_dish_back_on_sale(visit, stack, pizzeria):
    place = pizzeria.chain.restaurant_ids[0]
    pizzeria.sql(REFUSE, place, dish_of(pizzeria, "Пепперони", 45000))
    assert not pizzeria.served("Пепперони")["variants"][0]["available"]
    visitor = visit(stack, "ru-RU", PHONE).resume(pizzeria.chain.owner)
    page = visitor.page
    page.goto("/admin/incidents?type=ORDER_REJECTED")
    page.get_by_role("link", name="Пепперони, 25 см").click()
    expect(page.get_by_text("Позиция вернётся сама")).to_be_visible()
    visitor.inspect("incident-refused")
    press(page, "Вернуть в продажу")
    expect(page.get_by_text("Возвращено в продажу")).to_be_visible()
    assert pizzeria.served("Пепперони")["variants"][0]["available"]


def test_what_is_not_on_the_site_leads_to_its_remedy(visit, stack, editor, pizzeria, new_pizzeria):
    newcomer = new_pizzeria(brand=pizzeria.brand)
    place, product = newcomer.chain.restaurant_id, pizzeria.product("Наггетсы")
    visitor = visit(stack, viewport=PHONE, has_touch=True, is_mobile=True).resume(editor)
    page, drawer = visitor.page, visitor.page.get_by_role("dialog").first
    page.goto(f"/admin/products/{product['id']}?restaurant={place}")
    reason = page.get_by_role("listitem").filter(has_text="has never had the dish")
    expect(reason.get_by_role("link")).to_be_visible()
    expect(reason).not_to_contain_text("@")
    visitor.inspect("never-imported")
    reason.get_by_role("link", name="waits to be accepted").tap()
    expect(page.get_by_role("row")).to_have_count(2)
    visitor.inspect("one-suggestion")
    page.get_by_role("button", name="Accept", exact=True).tap()
    eventually(lambda: newcomer.prices("Наггетсы") == [260])

    cells = "select grid_item_id from catalog.grid_product_item where product_id = %s"
    show_from = f"update catalog.grid_item set starts_at = %s where id in ({cells}) returning id"
    pizzeria.sql(show_from, "2090-01-10T12:00Z", product["id"])
    page.go_back()
    expect(page.get_by_text("it will be shown from 10 Jan 2090")).to_be_visible()
    pizzeria.sql(show_from, None, product["id"])

    newcomer.in_iiko("recreate", "Наггетсы")
    newcomer.sync()
    [lost] = newcomer.incidents(newcomer.chain.owner)
    page.goto(f"/admin/incidents?id={lost['id']}")
    drawer.get_by_role("button", name="Confirm").tap()
    expect(drawer.get_by_text("It no longer affects guests here.")).to_be_visible()
    drawer.get_by_role("button", name="Undo", exact=True).tap()
    page.get_by_role("button", name="Done").tap()
    expect(drawer.get_by_text("The same trouble is back here.")).to_be_visible()
    newcomer.settle()
    page.reload()
    visitor.inspect("incident-undone")
    drawer.get_by_role("link", name="Open the new incident").tap()
    expect(drawer.get_by_text("The site keeps its last price, ₽260")).to_be_visible()
