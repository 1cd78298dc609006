"""Made-up past orders, for the demo's reports and for the benchmarks."""

from pathlib import Path

from vitrina.database.queries import value
from vitrina.database.sessions import Session

GENERATOR = Path(__file__).with_name("orders.sql")
DAYS, ORDERS = 91, 3000


def add(db: Session) -> None:
    """All or nothing, so that an interrupted start can run it again."""
    if not value(db, 'select exists (select from ordering."order")'):
        make_history(db, ORDERS, DAYS)


def make_history(db: Session, orders: int, days: int) -> None:
    with db.transaction():
        db.execute(GENERATOR.read_bytes())
        db.execute("select pg_temp.make_orders(%s, %s)", [orders, days])
        db.execute("select reporting.count_all()")
