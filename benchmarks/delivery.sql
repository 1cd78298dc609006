-- Times GET /api/v1/delivery and a courier's quote in a chain of :restaurants. It rolls back.
-- Each has two zones of 60 corners. With :spread at 0.1 degrees, nearly all of the zones overlap.
\ir ../tests/db/ordering/orders.psql
\ir ../tests/db/ordering/zones.psql

select t.zones(array[t.rule('Near', 400), t.rule('Far', 500, 'Fee'), t.rule('Far', 1500)]);
select setseed(0);

create table t.copy as
select
    n + 1000 as id,
    55 + (random() - 0.5) * :spread as latitude,
    37 + (random() - 0.5) * :spread as longitude
from generate_series(1, :restaurants) as n;

create function t.copy_rows(target regclass, key text, changes text default '{}') returns void
language plpgsql as $$
declare
    columns text := (
        select string_agg(quote_ident(attname), ',') from pg_attribute
        where attrelid = target and attnum > 0 and not attisdropped and attgenerated = ''
            and (attidentity = '' or attname = key)
    );
begin
    execute format(
        'insert into %1$s (%2$s) overriding system value select %2$s from (
            select copied.* from %1$s x, t.copy c, jsonb_populate_record(
                x, jsonb_build_object(%3$L, c.id) || format(%4$L, c.id, md5(c.id::text), c.latitude, c.longitude)::jsonb
            ) copied where x.%3$I = t.restaurant_id()
        ) copies', target, columns, key, changes
    );
end;
$$;

set local session_replication_role = replica;
select t.copy_rows(
    'restaurant.restaurant', 'id', '{"slug": "r%s", "iiko_organization_id": "%s", "latitude": %s, "longitude": %s}'
);
select t.copy_rows(name::regclass, 'restaurant_id')
from unnest(array[
    'ordering.restaurant_setting', 'iiko_import.order_terms', 'iiko_import.order_type', 'iiko_import.payment_type',
    'iiko_import.delivery_rule', 'iiko_import.imported_dish'
]) as name;
insert into iiko_import.delivery_zone (restaurant_id, position, name, area)
select
    c.id,
    z.number,
    z.name,
    polygon(60, circle(point(c.longitude, c.latitude), z.reach)) as area
from t.copy as c, (values (1, 'Near', 0.03), (2, 'Far', 0.08)) as z (number, name, reach);
analyze;

create function t.median_ms(statement text) returns numeric language plpgsql as $$
declare
    started timestamptz;
    times numeric[];
begin
    for turn in 1..101 loop
        started := clock_timestamp();
        execute statement;
        times := times || extract(epoch from clock_timestamp() - started) * 1000;
    end loop;
    return (select round(percentile_disc(0.5) within group (order by ms), 2) from unnest(times) ms);
end;
$$;

select
    json_array_length(api_storefront.delivery('55', '37')) as listed,
    t.median_ms($$select api_storefront.delivery('55', '37')$$) as delivery_ms,
    t.median_ms($$select api_storefront.quote('centre', t.line('Pizza'))$$) as plain_quote_ms,
    t.median_ms($$select t.courier_quote('far')$$) as courier_quote_ms,
    t.median_ms($$select ordering.terms(t.restaurant_id())$$) as terms_ms;

rollback;
