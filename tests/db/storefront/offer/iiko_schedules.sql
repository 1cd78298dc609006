\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
update restaurant.restaurant set timezone = 'Asia/Vladivostok';

create function t.at(shift integer) returns timestamptz language sql
return date_trunc('hour', now(), 'UTC') + shift * interval '1 hour';
-- A daily period by the restaurant's clock, in hours from the start of this one.
create function t.period(opens integer, closes integer) returns jsonb language sql
return jsonb_build_array(jsonb_build_object(
    'from', to_char(t.at(opens) at time zone 'Asia/Vladivostok', 'HH24:MI'),
    'to', replace(to_char(t.at(closes) at time zone 'Asia/Vladivostok', 'HH24:MI'), '00:00', '24:00')
));
create function t.schedule(periods jsonb) returns void language sql as $$
    select t.import(array[
        t.dish('Porridge', 150, extra => jsonb_build_object('schedule', periods)), t.dish('Tea', 100)
    ]), t.settle()
$$;
create function t.set_hours(periods jsonb) returns void language sql
as $$ select t.edit('product', 'Porridge', jsonb_build_object('hours', periods)::text), t.served() $$;
create function t.why(who text default 'editor') returns setof storefront.reason language sql as $$
    select * from jsonb_populate_recordset(null::storefront.reason, t.request(format(
        'select * from why_not_on_site(%s, %s)', t.row_id('product', 'Porridge'), t.restaurant_id()
    ), who))
$$;
create function t.total() returns text language plpgsql as $$
declare
    error text;
begin
    return t.price_cart(
        t.restaurant_id(), format('[{"variant_id": %s}]', t.variant_id('Porridge'))::jsonb
    ) ->> 'total';
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    return jsonb_path_query_array(error::jsonb -> 'details', '$[*].code');
end;
$$;

select t.publish(array[t.dish('Porridge', 150), t.dish('Tea', 100)]);
select t.schedule(t.period(-1, 2));
select is(t.total(), '15000', 'a dish sells within its schedule in iiko, by the restaurant''s clock');
select is((select changes_at from storefront.menu_snapshot), t.at(2), 'the menu knows when that ends');

select t.schedule(t.period(2, 5));
select is(
    array[t.variant('Porridge') -> 'available', t.variant('Tea') -> 'available'], '{false,true}',
    'outside it, that dish alone is greyed'
);
select is(t.total(), '["OUT_OF_HOURS"]', 'and a cart is told so');
select results_eq(
    $$select code, since, until, author from t.why() union all
      select code, since, until, author from t.why('chain')$$,
    $$select 'OUT_OF_IIKO_HOURS', t.at(-19), t.at(2), 'iiko' from generate_series(1, 2)$$,
    'both offices are told since and until when'
);

select t.schedule(t.period(-1, 5));
select t.set_hours(t.period(3, 8));
select is(array(select code from t.why()), '{OUT_OF_HOURS}', 'curated hours hold beside the schedule');
select is(
    (t.variant('Porridge') #> '{hours,0}') - 'days', t.period(3, 5) -> 0, 'guests are shown where both hold'
);

select t.set_hours(t.period(6, 8));
select results_eq(
    $$select code, author from t.why() where code <> 'OUT_OF_HOURS'$$,
    $$values ('NEVER_IN_IIKO_HOURS', 'editor@example.com')$$, 'hours that never overlap are a reason'
);
select is(t.variant('Porridge') -> 'hours', '[]', 'and guests are promised no time');
select is(
    t.request(t.ids('select is_never_open from iiko_details(<product Porridge>)')),
    '[{"is_never_open": true}]', 'the editor is told too'
);

select t.set_hours(null);
select t.schedule('[]');
select is(
    array[t.total(), t.variant('Porridge') ->> 'hours'], '{15000,null}', 'a schedule that is removed ends'
);

select
    is(
        storefront.weekly_hours(catalog.open_times(given::jsonb, 'Asia/Tokyo'), 'Asia/Tokyo'),
        coalesce(written, given)::jsonb, 'hours are written back: ' || name
    )
from (
    values
    ('weekdays', '[{"days": [1, 2, 3, 4, 5], "from": "07:00", "to": "11:00"}]', null),
    ('Sunday night', '[{"days": [7], "from": "22:00", "to": "02:00"}]', null),
    ('a whole weekend', '[{"days": [6, 7], "from": "00:00", "to": "24:00"}]', null),
    (
        'periods that overlap',
        '[{"days": [1], "from": "07:00", "to": "11:00"}, {"days": [1], "from": "10:00", "to": "12:00"}]',
        '[{"days": [1], "from": "07:00", "to": "12:00"}]'
    )
) as cases (name, given, written);

select finish();
rollback;
