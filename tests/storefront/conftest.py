"""The storefront is driven on the demo, and on the same kind of stack as the offices."""

from tests.access.conftest import admin, chain, iiko, new_chain, new_pizzeria, sql, stack
from tests.browser.fixtures import demo, visit

__all__ = [
    "admin",
    "chain",
    "demo",
    "iiko",
    "new_chain",
    "new_pizzeria",
    "sql",
    "stack",
    "visit",
]
