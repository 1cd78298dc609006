"""Staff read the demo's sales, and take them away as a workbook."""

import re

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.browser.shop import hire_sales_reader, owner
from tests.browser.visitor import DESKTOP, TOUCH, press

__all__ = ["owner"]

WORDS = {
    "en-GB": {
        "days": "Revenue by day", "always": "All time", "orders": "Orders", "hour": "Hour",
        "hours": "Orders by hour", "product": "Product", "products": "Orders by product",
        "export": "Export to Excel", "sheet": "Products", "not_over": "Today is not over",
        "cancelled": "Cancelled orders",
    },
    "ru-RU": {
        "days": "Выручка по дням", "always": "Всё время", "orders": "Заказы", "hour": "Час",
        "hours": "Заказы по часам", "product": "Товар", "products": "Заказы по товарам",
        "export": "Выгрузить в Excel", "sheet": "Товары", "not_over": "день ещё не закончился",
        "cancelled": "Отменено",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("office", "locale", "screen"),
    [
        pytest.param("admin", "en-GB", {"viewport": DESKTOP}, marks=pytest.mark.deep),
        ("franchise", "ru-RU", TOUCH),
    ],
)
def test_sales_are_plotted_listed_and_exported(visit, demo, owner, office, locale, screen):
    person = hire_sales_reader(owner, office)
    say, staff = WORDS[locale], visit(demo, locale, **screen).resume(person)
    page = staff.page
    page.goto("/admin/sales")
    expect(page.get_by_role("img", name=say["days"])).to_be_visible()
    expect(page.get_by_text(say["not_over"])).to_be_visible()
    cancelled = page.get_by_role("button", name=say["cancelled"]).locator("strong")
    expect(cancelled).to_have_text(re.compile(r"^\d+$"))
    staff.inspect("sales-days")

    press(page, say["always"])
    expect(page.get_by_role("button", name=say["always"])).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name=re.compile(f"^{say['orders']} ")).click()
    splits = page.get_by_role("radiogroup").first
    splits.get_by_text(say["hour"], exact=True).click()
    expect(page.get_by_role("group", name=say["hours"])).to_contain_text("19:00")
    splits.get_by_text(say["product"], exact=True).click()
    expect(page.get_by_role("img", name=say["products"])).to_be_visible()
    staff.inspect("sales-products")
    table = page.get_by_role("group", name=say["products"])
    assert table.evaluate("it => it.scrollWidth - it.clientWidth") == 0

    with page.expect_download() as download:
        press(page, say["export"])
    with download.value.path().open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    _, *rows = book.get_sheet_by_name(say["sheet"], load_merged_cells=False).to_python()
    shown = person.call("sales_report", split="PRODUCT", from_day="2000-01-01")
    assert len(shown) > 10
    assert [(row[0], round(row[1] * 100), row[2]) for row in rows] == [
        (row["name"], row["revenue"], row["orders"]) for row in shown
    ]
