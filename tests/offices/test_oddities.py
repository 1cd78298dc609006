"""What drafting leaves to a person: fees and gifts, and what looks wrong in iiko."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, PHONE, press

pytestmark = pytest.mark.deep


def test_a_franchisee_finds_what_to_mend_and_sees_it_go(visit, stack, new_pizzeria):
    pizzeria = new_pizzeria()
    iiko, key = pizzeria.chain.iiko, pizzeria.chain.key
    pizzeria.in_iiko("rename", "Тирамису", "Торт 650 гр.")
    pizzeria.in_iiko("rename", "Чизкейк", MARKUP)
    twin = iiko.add_dish(key, MARKUP, 300, "Подарки")
    pizzeria.sync(times=1)
    visitor = visit(stack, "ru-RU", PHONE, has_touch=True).resume(pizzeria.chain.owner)
    page = visitor.page

    page.goto("/admin/oddities")
    findings = page.get_by_role("row")
    expect(findings).to_contain_text(["Разные блюда с одним названием", "Вес противоречит размеру"])
    expect(findings.first.get_by_role("listitem")).to_contain_text([MARKUP, "Подарки"])
    expect(findings.last).to_contain_text("130 г")
    visitor.inspect("oddities")

    iiko.rename(key, twin, "Подарок")
    pizzeria.sync(times=1)
    page.reload()
    expect(findings).to_contain_text(["Торт 650 гр."])
    page.get_by_role("link", name="Нет КБЖУ").tap()
    expect(page.get_by_text("Блюд без КБЖУ нет")).to_be_visible()


def test_a_free_fork_stays_a_draft_until_a_person_publishes_it(visit, stack, admin, new_pizzeria):
    pizzeria = new_pizzeria()
    place = {"restaurant_id": pizzeria.chain.restaurant_id}
    admin.call("draft_catalog", **place)
    left = admin.call("publish_drafts", **place)["blocked"]
    assert pizzeria.named("Вилка") in [product["name"] for product in left]

    visitor = visit(stack).resume(admin)
    page = visitor.page
    page.goto(f"/admin/products/{pizzeria.product('Вилка')['id']}")
    caution = page.get_by_role("listitem").filter(has_text="A guest could have it for nothing.")
    expect(caution).to_contain_text("leaves it a draft")
    visitor.inspect("product-free")
    press(page, "Publish")
    expect(caution).not_to_contain_text("leaves it a draft")
    assert pizzeria.prices("Вилка") == [0]
