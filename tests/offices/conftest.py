"""The offices are driven on the same kind of stack as the staff API's tests, and on the demo."""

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
