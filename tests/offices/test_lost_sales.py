"""Staff see what the demo's stops cost, follow one, and take the list away."""

import re

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.browser.shop import hire_sales_reader, owner
from tests.browser.visitor import DESKTOP, TOUCH, press

__all__ = ["owner"]

WORDS = {
    "en-GB": {
        "tab": "Lost sales", "plot": "Lost sales by day", "stops": "Stops", "bound": "upper bound",
        "export": "Export to Excel", "stopped": "On the stop list", "paused": "Paused by staff",
    },
    "ru-RU": {
        "tab": "Упущенные продажи", "plot": "Упущенные продажи по дням", "stops": "Стопы",
        "bound": "верхняя граница", "export": "Выгрузить в Excel", "stopped": "В стоп-листе",
        "paused": "Приостановлен сотрудником",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("office", "locale", "screen"),
    [
        pytest.param("admin", "en-GB", {"viewport": DESKTOP}, marks=pytest.mark.deep),
        ("franchise", "ru-RU", TOUCH),
    ],
)
def test_losses_are_plotted_listed_and_exported(visit, demo, owner, office, locale, screen):
    person = hire_sales_reader(owner, office)
    say, staff = WORDS[locale], visit(demo, locale, **screen).resume(person)
    page = staff.page
    # Other tests stop dishes today.
    summary = person.call("lost_sales_summary")
    days = {"from_day": summary["from_day"], "to_day": summary["plot"][-3]["day"]}
    page.goto(f"/admin/sales?from={days['from_day']}&to={days['to_day']}")
    page.get_by_role("link", name=say["tab"]).click()
    expect(page.get_by_role("img", name=say["plot"])).to_be_visible()
    expect(page.get_by_text(say["bound"]).first).to_be_visible()
    expect(page.get_by_text(say["paused"]).first).to_be_visible()
    staff.inspect("lost-sales")

    page.get_by_role("button", name=re.compile(f"^{say['stops']} ")).click()
    expect(page.get_by_text(say["paused"])).to_have_count(0)
    with page.expect_download() as download:
        press(page, say["export"])
    with download.value.path().open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    _, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    shown = person.call("lost_sales", **days, kind="STOP", latest_first=True)
    assert sum(row["amount"] or 0 for row in shown) > 0
    assert [(row[3], round((row[6] or 0) * 100)) for row in rows] == [
        (row["dish"], row["amount"] or 0) for row in shown
    ]

    page.get_by_role("row").filter(has_text=say["stopped"]).get_by_role("link").first.click()
    expect(page).to_have_url(re.compile(r"/stops/history\?restaurant=\d+&q=."))
    expect(page.get_by_role("row").nth(1)).to_be_visible()
