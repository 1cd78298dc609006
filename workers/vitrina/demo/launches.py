"""A launch that is being prepared, for a visitor of the demo to enter, preview and start."""

from psycopg.types.json import Jsonb

from vitrina.database.queries import value
from vitrina.database.sessions import Session

SUBTITLES = {
    "Пепперони": "Неделя острого: с халапеньо ещё лучше",
    "Маргарита": "Остыть после острого",
}

CREATE = """
    select (launch.save(null, null, jsonb_build_object(
        'name', 'Неделя острого', 'starts_at', current_date + 7, 'ends_at', current_date + 13
    ))).id
"""
ADD_SUBTITLES = """
    select launch.add_changes(%s, array_agg((
        'catalog.product', p.id::text,
        jsonb_build_object('subtitle', p.subtitle), jsonb_build_object('subtitle', s.value)
    )::catalog.change))
    from catalog.product p join jsonb_each_text(%s) s on s.key = p.name
"""


def draft(db: Session) -> None:
    db.execute(ADD_SUBTITLES, [value(db, CREATE), Jsonb(SUBTITLES)])
