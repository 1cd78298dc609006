\ir ../sales.psql

create function t.sale(total numeric, quantity numeric, unit text default null, place int default 1)
returns payment.line language sql
return (null, place, 'Dish', quantity, unit, total, '10', false)::payment.line;

create function t.itemized(variadic lines payment.line[]) returns text[] language sql
return t.items(jsonb_build_object('items', payment.receipt_items(lines, 'full_payment', 'RUB')));

select is(
    t.itemized(t.sale(100, 3), t.sale(0, 1, place => 2)),
    '{"Dish 2 x 33.33 vat 3","Dish 1 x 33.34 vat 3"}',
    'a line that does not divide evenly becomes two items, and a gift none'
);

select is(
    t.itemized(t.sale(350, 0.35, 'KILOGRAM'), t.sale(349.99, 0.35, 'KILOGRAM', 2)),
    '{"Dish 0.35 x 1000.00 vat 3","Dish, 0,35 кг 1 x 349.99 vat 3"}',
    'a weight is the quantity only if no till would have to round it'
);

select setseed(0.54);
create table t.cart as
select
    round(1 + random()::numeric * 9000, 2) as amount,
    array(
        select (
            null, n, repeat('я', n * 2),
            case when n % 4 = 0 then round(0.001 + random()::numeric * 3, 3) else 1 + n % 7 end,
            case when n % 4 = 0 then 'KILOGRAM' end, round(random()::numeric * 900, 2),
            ('{NONE,0,5,7,10,20,22}'::text[])[1 + n % 7], n % 2 = 0
        )::payment.line
        from generate_series(1, size) as n
    ) as lines
from generate_series(1, 120) as size;

select is_empty(
    $$select c.amount from t.cart c,
          jsonb_array_elements(
              payment.receipt_items(payment.spread(c.lines, c.amount), 'full_payment', 'RUB')
          ) i,
          cast(i #>> '{amount,value}' as numeric) price
      group by c.amount, c.lines
      having sum(price * (i -> 'quantity')::numeric) <> c.amount or count(*) > 80 or min(price) <= 0
          or max(length(i ->> 'description')) > 128$$,
    'any cart, at any discount, makes at most 80 legal items that add up to the kopeck'
);

select finish();
rollback;
