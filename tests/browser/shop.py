"""The demo as the storefront's tests use it: its staff, its iiko, and a guest's usual steps."""

import re
import secrets

import httpx2
import pytest
from playwright.sync_api import expect

from tests.access.people import Person


@pytest.fixture(scope="session")
def owner(demo):
    """The administrator whose login the demo printed."""
    email, password = re.search(r"Administrator +(\S+) +(\S+)", demo.output).groups()
    person = Person(demo.url, email=email).sign_in(password)
    person.call("set_setting", key="edit_debounce", value="0 seconds")
    return person


def hire_sales_reader(owner, office):
    if office == "admin":
        return owner.hire("VIEWER")
    franchisee_id = owner.row("legal_entities")["franchisee_id"]
    return owner.hire("FRANCHISE_MANAGER", franchisee_id=franchisee_id)


@pytest.fixture(scope="session")
def simulator(demo):
    def control(operation, **arguments):
        address = f"{demo.saved['VITRINA_IIKO_URL']}/control/{operation}"
        reply = httpx2.post(address, json=arguments, timeout=60, trust_env=False)
        assert reply.is_success, reply.text
        return reply.json()

    return control


@pytest.fixture
def kitchen(simulator):
    """The orders that have reached iiko since the test began."""
    before = {order["id"] for order in simulator("orders")}
    return lambda: [order for order in simulator("orders") if order["id"] not in before]


def edit(person, kind, view, where, **fields):
    row = person.row(view, **where)
    person.call(f"save_{kind}", **{f"{kind}_id": row["id"]}, version=row["version"], fields=fields)
    return row["id"]


def button(page, name):
    return page.get_by_role("button", name=name)


def tile(page, name):
    return page.get_by_role("article").filter(has=page.get_by_role("link", name=name, exact=True))


def add_to_cart(page, path):
    page.goto(path)
    button(page, re.compile("Add to cart|В корзину")).click()
    expect(page.get_by_role("searchbox")).to_be_visible()


def ask_for_code(page):
    """Returns the code that the demo shows for a new phone, typed as people do."""
    digits = f"{secrets.randbelow(10**7):07}"
    page.get_by_label(re.compile("^(Phone|Телефон)$")).fill(f"8 (912) {digits[:3]}-{digits[3:]}")
    page.keyboard.press("Enter")
    return re.search(r"\d{6}", page.get_by_role("status", name="SMS").inner_text())[0]


def sign_in(page, code=None):
    code = code or ask_for_code(page)
    field = page.get_by_label(re.compile("Code from|Код из"))
    field.fill(code)
    field.press("Enter")
    expect(field).to_be_hidden()
