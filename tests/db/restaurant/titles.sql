\ir ../support.psql
\ir ../catalog/office.psql

select t.restaurant(place) from unnest('{centre,north,mall,stall,bare,old,new}'::text[]) as place;
select t.restaurant('kazan', 'rival');
select t.owner('rival');
select t.publish(array[t.dish('Pie', 5)]);
update restaurant.restaurant as r set (name, address) = (given.name, given.address)
from (
    values
    ('centre', 'Pizza', 'Lenina, 1'), ('north', 'PIZZA', 'Mira, 2'), ('mall', 'Pizza', 'The mall'),
    ('stall', 'Pizza', 'The mall'), ('bare', 'Pizza', null), ('kazan', 'Pizza', 'Baumana, 3'),
    ('old', 'Cafe', 'Mira, 4'), ('new', 'Cafe', 'Mira, 4')
) as given (slug, name, address)
where r.slug = given.slug;
select restaurant.close(t.restaurant_id('old'), 'Reopened');

select is(
    jsonb_path_query_array(t.request('select title from restaurants'), '$[*].title'),
    '["Pizza (Lenina, 1)", "PIZZA (Mira, 2)", "Pizza (mall)", "Pizza (stall)", "Pizza (bare)",
      "Cafe (old)", "Cafe", "Pizza (Baumana, 3)"]',
    'namesakes go by their address, or by their slug where that does not tell them apart'
);
select is(
    t.request('select name, title from restaurants', 'rival'), '[{"name": "Pizza", "title": "Pizza"}]',
    'a namesake that the reader cannot see changes nothing'
);
select
    is(
        t.request(format(
            'select distinct %s as title from %s where restaurant_id = %s', field, list, t.restaurant_id()
        )),
        '[{"title": "Pizza (Lenina, 1)"}]', list || ' gives the title'
    )
from (
    values ('product_prices', 'restaurant'), ('order_settings', 'restaurant_name'), ('webhooks', 'restaurant')
) as named (list, field);

select is_empty(
    $$select c.oid::regclass from pg_class c join pg_attribute a on a.attrelid = c.oid
      where c.relnamespace in ('api_admin'::regnamespace, 'api_franchise'::regnamespace) and c.relkind = 'v'
          and a.attname in ('restaurant', 'restaurant_name') and not exists (
              -- The board takes its column from the storefront's view of that name.
              select from pg_rewrite w join pg_depend d on d.objid = w.oid
              where w.ev_class = c.oid
                  and d.refobjid in ('restaurant.titles'::regproc::oid, 'storefront.board'::regclass::oid)
          )$$,
    'every staff view that names a restaurant uses its title'
);

select finish();
rollback;
