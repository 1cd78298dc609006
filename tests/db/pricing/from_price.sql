\ir ../support.psql
\ir carts.psql

-- Dishes with random limits, and for each of them every cart of up to two units of each option.
select t.restaurant();
select setseed(0.25);
create function t.up_to(most int) returns int language sql volatile return floor(random() * (most + 1));
create function t.random_group(name text, variadic options text[]) returns jsonb language sql as $$
    select t.group(name, 0, 0, array(
        select t.limited(o, ascii(o) % 7 * 10, jsonb_build_object(
            'min', t.up_to(4) / 4, 'max', 1 + t.up_to(1), 'free', t.up_to(3) / 3
        )) from unnest(options) o
    ), jsonb_build_object('childLimits', true, 'limits', jsonb_build_object(
        'min', least_units, 'max', least_units + t.up_to(2), 'free', t.up_to(2)
    )))
    from t.up_to(3) least_units;
$$;
select t.publish(array(
    select t.dish('Dish ' || chr(96 + n), 100, array[t.random_group('Sides', 'A', 'B', 'C')])
    from generate_series(1, 20) as n
) || t.dish('Overfull', 100, array[t.group('Sides', 0, 1, array[
    t.limited('A', 20, '{"min": 1, "max": 1}'), t.limited('B', 30, '{"min": 1, "max": 1}')
], '{"childLimits": true}')]));
update catalog.product set status = 'PUBLISHED';
select t.stop('{"A": 1}');

create table t.compared as
select
    v ->> 'name' as name,
    case when v -> 'available' = 'true' then (v -> 'from_price')::int end as from_price,
    (
        select min(substring(quoted from '^\d+$')::int)
        from generate_series(0, 2) as a, generate_series(0, 2) as b, generate_series(0, 2) as c,
            t.quote(t.line(v ->> 'name', 1, t.pick('A', a), t.pick('B', b), t.pick('C', c))) as quoted
    ) as cheapest
from jsonb_path_query(t.menu(), '$.products[*].variants[*]') as v;

select is_empty(
    'select * from t.compared where from_price is distinct from cheapest',
    'from_price is the cheapest cart that a quote accepts, and a variant is available only if there is one'
);
select cmp_ok((select count(distinct from_price)::int from t.compared), '>', 4, 'the dishes do differ');
select is(
    t.variant('Overfull') -> 'available', 'false',
    'a dish whose required options overfill their group is not on sale'
);

-- Dishes whose required groups share options.
select t.restaurant('north');
create function t.sides(names text[]) returns jsonb[] language sql
return array(select t.modifier(n, ascii(n) % 7 * 10) from unnest(names) as n);
select t.publish(t.others() || array(
    select t.dish(x.name, 100, array[
        t.group('First', 1, 1, t.sides(x.first)), t.group('Second', 1, 1, t.sides(x.second))
    ]) from (
        values ('Twins', '{A,B}'::text[], '{A,B}'::text[]), ('Picky', '{A,B}', '{A}'),
        ('Thrifty', '{A,C}', '{A,B}'), ('Greedy', '{A}', '{A}')
    ) as x (name, first, second)
), 'north');
create view t.shared as
select
    v ->> 'name' as name,
    case when v -> 'available' = 'true' then (v -> 'from_price')::int end as from_price
from jsonb_path_query(t.menu('north'), '$.products[*].variants[*] ? (@.option_set_id > 0)') as v;

select t.stop('{"A": 2}', place => 'north');
select results_eq(
    'table t.shared', $$values ('Twins', 14000), ('Picky', 14000), ('Thrifty', 14000), ('Greedy', 14000)$$,
    'two groups may take the same option while enough is left'
);
select t.stop('{"A": 1}', place => 'north');
select results_eq(
    'table t.shared', $$values ('Twins', 15000), ('Picky', 15000), ('Thrifty', 15000), ('Greedy', null)$$,
    'its last unit goes to the group that would lose most without it'
);
select t.stop('{"A": 1, "B": 1}', place => 'north');
select is(t.variant('Twins', 'north') -> 'from_price', '15000', 'and the other group takes the next');

select finish();
rollback;
