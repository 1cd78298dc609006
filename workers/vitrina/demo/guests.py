"""The demo's guests: made-up people, in each segment, who are given the sample's past orders."""

from vitrina.database.sessions import Session

NAMES = [
    "Анна",
    "Борис",
    "Вера",
    "Глеб",
    "Дарья",
    "Егор",
    "Жанна",
    "Илья",
    "Ксения",
    "Лев",
    "Мария",
]
GUESTS = 36
# The phone of guest n is this and n in two digits.
PREFIX = "+790000000"

ADD = """
    insert into customer.customer (phone, name, email, created_at)
    select %(prefix)s || to_char(n, 'FM00'), (%(names)s::text[])[(n - 1) %% %(kinds)s + 1],
        'guest' || n || '@example.com', now() - interval '100 days'
    from generate_series(1, %(guests)s) n
    on conflict do nothing
"""
AGREE = """
    insert into customer.consent (customer_id, document_id, is_given, occasion, phone_hash)
    select c.id, d.id, true, 'SIGN_IN', customer.keyed_hash(c.phone)
    from customer.customer c, customer.current_document d
    where starts_with(c.phone, %(prefix)s) and right(c.phone, 2)::integer %% 5 <> 0
        and d.kind = 'ADVERTISING_CONSENT'
        and not exists (select from customer.consent k where k.customer_id = c.id)
"""
# Guests 1, 4, 7… become regulars, 2, 5, 8… are new, and 3, 6, 9… have lapsed.
GIVE_ORDERS = """
    with free as (
        select s.order_id, is_old,
            row_number() over (partition by is_old order by md5(s.order_id::text)) - 1 as place
        from reporting.orders s join ordering."order" o on o.id = s.order_id,
            lateral (select s.placed_at < now() - interval '65 days') age (is_old)
        where s.outcome = 'SOLD' and (is_old or s.placed_at > now() - interval '40 days')
    ),
    given as (
        update ordering."order" o set customer_id = c.id
        from free f, customer.customer c, lateral (select right(c.phone, 2)::integer) g (n)
        where o.id = f.order_id and starts_with(c.phone, %(prefix)s)
            and f.place %% %(guests)s = n - 1
            and f.place / %(guests)s < case n %% 3
                when 1 then 4
                when 2 then (not f.is_old)::integer
                else 2 * f.is_old::integer
            end
        returning o.id, c.name, c.phone
    )
    insert into ordering.contact (order_id, name, phone) select * from given
    on conflict (order_id) do update set name = excluded.name, phone = excluded.phone
"""


def add(db: Session) -> None:
    """Safe to repeat."""
    values = {"prefix": PREFIX, "names": NAMES, "kinds": len(NAMES), "guests": GUESTS}
    for statement in (ADD, AGREE, GIVE_ORDERS):
        db.execute(statement, values)
    db.execute(
        "select crm.block_phone(%s, 'Трижды не забрал заказ')",
        [f"{PREFIX}{GUESTS}"],
    )
