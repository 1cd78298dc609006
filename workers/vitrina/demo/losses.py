"""Made-up past stops and closures, which the product then estimates as it would real ones."""

from pathlib import Path

from vitrina.database.queries import value
from vitrina.database.sessions import Session

GENERATOR = Path(__file__).with_name("gaps.sql")
DAYS, STOPS_A_DAY = 30, 2
# The first call takes the lock that keeps a worker from doing the same meanwhile.
ESTIMATE = """
    select reporting.on_losses_due(jsonb_build_object('restaurant_id', r.id)),
        reporting.record_failed_orders(r.id, '-infinity'),
        reporting.estimate_losses(r.id, tstzrange(current_date - 60, now() - interval '2 hours'))
    from restaurant.restaurant r where r.status = 'ACTIVE'
"""
HAS_PAST = "select exists (select from reporting.loss_day where day < current_date - 1)"


def add(db: Session) -> None:
    """After the past orders. All or nothing, so that an interrupted start can run it again."""
    if not value(db, HAS_PAST):
        with db.transaction():
            make_gaps(db, DAYS, STOPS_A_DAY)
            db.execute(ESTIMATE)


def make_gaps(db: Session, days: int, stops_a_day: int) -> None:
    with db.transaction():
        db.execute(GENERATOR.read_bytes())
        db.execute("select pg_temp.make_gaps(%s, %s)", [days, stops_a_day])
