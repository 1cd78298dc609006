\ir ../support.psql

select t.restaurant();

select
    throws_ok(
        format($$select restaurant.update_details(id, '{"slug": "%s"}') from restaurant.restaurant$$, typed),
        'PT422', 'RESERVED_SLUG slug', format('%s is an address of the site''s own', typed)
    )
from unnest('{admin,API,Медиа,healthz}'::text[]) as typed;
select lives_ok(
    $$select restaurant.update_details(id, '{"slug": "admin-2"}') from restaurant.restaurant$$,
    'a slug may start like one'
);

insert into iiko_import.organization (connection_id, id, name, source_data)
values ((select r.iiko_connection_id from restaurant.restaurant as r), t.id('demo'), 'Демо', '{}');
select iiko_import.draft_restaurants(r.iiko_connection_id, '[]') from restaurant.restaurant as r;
select results_eq(
    $$select slug from restaurant.restaurant where name = 'Демо'$$, $$values ('demo-2')$$,
    'an organization of such a name is numbered'
);

create function t.rename(was text, wanted text) returns void language sql as $$
    select restaurant.update_details((restaurant.find_restaurant(was)).id, jsonb_build_object('slug', wanted));
$$;

select t.restaurant('north', 'theirs');
select t.rename('admin-2', 'square');
select is(
    array(select storefront.public_id(typed) from unnest('{centre,Admin-2,square}'::text[]) as typed),
    array_fill((restaurant.find_restaurant('centre')).id, '{3}'), 'every former slug leads to the restaurant'
);
select t.rename('square', 'centre');
select results_eq(
    'select slug, former_slugs from api_storefront.restaurants',
    $$values ('centre', '{admin-2,square}'::text[]), ('north', '{}')$$, 'a restaurant may take one back'
);
select is(
    platform.free_slug('restaurant.taken_slug', 'Square', 'restaurant'), 'square-2',
    'a new restaurant is not given one'
);

select set_config('vitrina.scope', f.id::text, true) from franchise.franchisee as f
where f.name = 'theirs';
select throws_ok(
    $$select t.rename('north', 'square')$$, 'PT422', 'FORMER_SLUG slug', 'another franchisee cannot take one'
);
select set_config('vitrina.scope', 'all', true);
select t.rename('north', 'square');
select is(storefront.public_id('square'), storefront.public_id('north'), 'head office can move one');

update restaurant.restaurant set status = 'DISABLED'
where slug = 'centre';
select throws_ok(
    $$select storefront.public_id('admin-2')$$, 'PT404', 'UNKNOWN_RESTAURANT',
    'a former slug does not show a restaurant that is not open'
);

select finish();
rollback;
