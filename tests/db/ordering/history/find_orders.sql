\ir ../orders.psql
\ir ../../catalog/office.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select t.place('{"name": "Пётр Ильич"}') as petr \gset
update ordering."order" set kitchen_number = '770001';
select t.become('Anna', '+79995554433');
select t.place('{"name": "100% Анна"}') as anna \gset
select t.restaurant('far', 'other chain');
select t.owner();
select t.owner('other chain');

create function t.found(arguments text, office text default 'chain') returns jsonb language sql
return t.request(format('select find_orders(%s) as x', arguments), office)::jsonb #> '{0,x}';

select is(t.found(quote_literal(x.typed)) -> 'order_ids', to_jsonb(x.ids), 'found by: ' || x.typed)
from (
    values
    ('ПЕТР  иль', array[:petr]), ('%', array[:anna]), ('_', '{}'), ('\', '{}'), ('770001', array[:petr]),
    ('8 (999) 555-44-33', array[:anna]), ('4433', array[:anna]), ('№ ' || :petr, array[:petr])
) as x (typed, ids);
select is(
    t.found($$'Пётр', placed_from => now() + '1 hour'$$) -> 'order_ids', '[]', 'dates narrow the search'
);
select is(t.found($$'Пётр'$$, 'other chain') -> 'order_ids', '[]', 'another franchisee finds nothing');
select throws_ok(
    $$select t.found(quote_literal(repeat('x', 201)))$$, 'PT422', 'TOO_LONG query', 'too long a text fails'
);

with copies as (
    insert into ordering."order" (
        restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
        iiko_payment_type_id, payment_kind, payment_name, send_by
    )
    select
        o.restaurant_id,
        o.service,
        o.total,
        o.currency,
        o.iiko_terminal_group_id,
        o.iiko_order_type_id,
        o.iiko_payment_type_id,
        o.payment_kind,
        o.payment_name,
        o.send_by
    from t.last() as o cross join generate_series(1, 200)
    returning id
)

insert into ordering.contact (order_id, name, phone)
select
    id,
    'Анна' as name,
    '+79000000000' as phone
from copies;
select is(
    t.found($$'анна'$$),
    jsonb_build_object('has_more', true, 'order_ids', array(
        select o.id from ordering."order" as o
        where o.id > :anna
        order by o.id desc
    )),
    'of many matches the newest are given, and it says that there are more'
);

select finish();
rollback;
