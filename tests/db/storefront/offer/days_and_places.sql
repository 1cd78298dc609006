\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant(place) from unnest('{centre,east,north}'::text[]) as place;
select t.publish(t.dishes(), place) from unnest('{centre,east,north}'::text[]) as place;
update restaurant.restaurant set
    city = case slug when 'east' then 'Орёл' else 'Москва' end,
    timezone = case slug when 'east' then 'Etc/GMT-10' else 'Etc/GMT-3' end;

create function t.sellers(name text, moment timestamptz default now()) returns text[] language sql as $$
    select t.served();
    select array(
        select r.slug from restaurant.restaurant r
        where jsonb_path_exists(
            (storefront.render_now(storefront.current_content(), r.id, moment => moment)).menu::jsonb,
            '$.products[*] ? (@.name == $name)', jsonb_build_object('name', sellers.name)
        )
        order by 1
    );
$$;

create function t.why(name text, place text) returns text[] language sql
return array(
    select concat_ws(' ', e.code, e.author, e.until at time zone 'UTC')
    from storefront.explain(t.row_id('product', name)::bigint, t.restaurant_id(place)) as e
);

select t.edit('product', 'Tea', '{"on_sale_from": " 10.01.2100 ", "on_sale_until": "2100-01-11"}');
select is(t.sellers('Tea'), '{}', 'a product is absent before its first day');
select is(t.sellers('Tea', '2100-01-09 14:00Z'), '{east}', 'that day begins by each restaurant''s clock');
select is(t.sellers('Tea', '2100-01-11 13:59Z'), '{centre,east,north}', 'the last day is included');
select is(t.sellers('Tea', '2100-01-11 14:00Z'), '{centre,north}', 'and ends by each clock too');
select is(
    (
        select s.changes_at from storefront.menu_snapshot as s
        where s.restaurant_id = t.restaurant_id('east')
    ),
    '2100-01-09 14:00Z', 'a menu knows when to be rebuilt'
);
select is(
    t.why('Tea', 'east'), '{"NOT_YET_ON_SALE editor@example.com 2100-01-09 14:00:00"}',
    'staff are told why, by whom and until when'
);

create function t.offered(moment timestamptz) returns integer language sql
return cardinality(
    (storefront.find_offer(t.restaurant_id(), moment, array[t.variant_id('Tea')::bigint], '{}')).variants
);
select is(
    (t.offered(now()), t.offered('2100-01-10 12:00Z')),
    (0, 1),
    'a quote has it only for a time within its days'
);
select is(t.search('Tea'), '[]', 'search agrees');
select throws_ok($$select t.product_page('tea')$$, 'PT404', null, 'and so does its page');

select throws_ok(
    $$select t.edit('product', 'Tea', '{"on_sale_from": "tomorrow"}')$$, 'PT422', null, 'a day must be a day'
);
select throws_ok(
    $$select t.bulk('{Tea}', '{"on_sale_from": "2100-01-12"}')$$, 'PT422', null,
    'the first day cannot follow the last'
);
select t.bulk('{Tea}', '{"on_sale_from": null, "on_sale_until": "2020-01-01"}');
select is(t.why('Tea', 'east'), '{"NO_LONGER_ON_SALE editor@example.com"}', 'after its last day it is gone');

select t.bulk('{Tea,Hawaii}', '{"on_sale_until": null, "only_in_cities": ["орел "]}');
select is(
    (t.sellers('Tea'), t.sellers('Hawaii')), ('{east}'::text[], '{east}'::text[]),
    'one action limits many products to a city, however it is typed'
);
select is(t.why('Tea', 'north'), '{"SOLD_ELSEWHERE editor@example.com"}', 'the others say why');
select throws_ok(
    $$select t.bulk('{Tea}', '{"only_in_cities": ["Тверь"]}')$$, 'PT422', null, 'a city needs a restaurant'
);

select t.add(
    'restaurant_group', format('{"name": "Malls", "restaurant_ids": [%s]}', t.restaurant_id('north'))
);
select t.edit('product', 'Tea', '{"only_in_group_ids": [<restaurant_group Malls>]}');
select is(t.sellers('Tea'), '{east,north}', 'cities and groups add up');
select t.bulk('{Tea}', '{"add_hidden_in_cities": ["Орёл"]}');
select t.bulk('{Tea}', '{"add_hidden_in_group_ids": [<restaurant_group Malls>]}');
select is(t.sellers('Tea'), '{}', 'hiding outranks a limit, and adds to what was hidden');
select t.bulk(
    '{Tea}', '{"only_in_cities": [], "only_in_group_ids": [], "remove_hidden_in_cities": ["Орёл"]}'
);
select t.edit('restaurant_group', 'Malls', format('{"restaurant_ids": [%s]}', t.restaurant_id()));
select is(t.sellers('Tea'), '{east,north}', 'a product follows its group');
select is(t.why('Tea', 'centre'), '{"HIDDEN_IN_PLACE editor@example.com"}', 'and says so');
select throws_ok(
    $$select t.remove('restaurant_group', 'Malls')$$, 'PT409', null, 'a group in use cannot be deleted'
);

select finish();
rollback;
