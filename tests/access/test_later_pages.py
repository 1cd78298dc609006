"""A later page of a long list costs no more than the first, and is otherwise the same reply."""

import pytest

from tests.access.people import error, result

OWN = {"actor": "eq.sql:paging"}


@pytest.fixture(scope="module")
def ids(sql):
    """Six entries, newest first. Naming the newest fails, which shows whether it was tried."""
    rows = sql(
        """insert into platform.audit_log (actor, action, entity_type, entity_id, diff)
           select 'sql:paging', 'UPDATE', 'catalog.product', key, '{}'
           from unnest('{1,2,3,4,5,no number}'::text[]) key returning id"""
    )
    yield [row["id"] for row in reversed(rows)]
    sql("""alter table platform.audit_log disable trigger refuse_audit_change;
           delete from platform.audit_log where actor = 'sql:paging';
           alter table platform.audit_log enable trigger refuse_audit_change""")


def test_the_rows_that_an_offset_skips_are_not_made(admin, ids):
    assert error(admin.get("audit_log", **OWN, limit=2))[:2] == (400, "INVALID_VALUE")
    by_offset = admin.get("audit_log", **OWN, limit=2, offset=2)
    by_range = admin.request("GET", "audit_log", {"Range": "2-3"}, params=OWN)
    for reply in (by_offset, by_range):
        assert (reply.status_code, reply.headers["Content-Range"]) == (206, "2-3/6")
        assert reply.headers["Cache-Control"] == "no-store"
        assert reply.json() == [admin.row("audit_log", id=each) for each in ids[2:4]]


def test_a_later_page_keeps_its_select_order_and_count(admin, ids):
    query = OWN | {"select": "key:entity_id", "order": "entity_id.asc", "offset": 3}
    reply = admin.request("GET", "audit_log", {"Prefer": "count=none"}, params=query)
    assert (reply.status_code, reply.headers["Content-Range"]) == (200, "3-5/*")
    assert reply.json() == [{"key": "4"}, {"key": "5"}, {"key": "no number"}]
    assert result(admin.get("audit_log", **OWN, offset=len(ids))) == []


def test_a_later_page_is_refused_as_the_first_would_be(admin, anonymous, ids):
    def refusal(person, **query):
        return error(person.get("audit_log", **OWN, **{"offset": 1} | query))

    assert refusal(admin, offset=len(ids) + 1) == (416, "OUT_OF_RANGE", None)
    assert refusal(admin, select="colour") == (400, "UNKNOWN_FIELD", "colour")
    assert refusal(admin, id="like.1") == (400, "INVALID_QUERY", "id")
    assert refusal(admin.hire("VIEWER"))[:2] == (403, "FORBIDDEN")
    assert refusal(anonymous)[0] == 401
    assert admin.request("GET", "/api/page/step").status_code == 404
