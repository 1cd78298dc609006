\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant(place) from unnest('{centre,north,park,shut,closed}'::text[]) as place;
select t.publish(t.dishes());
select t.import((t.dishes())[1:3] || t.dish('Tea', 110), 'north');
select t.import((t.dishes())[1:2] || t.dish('Tea', 200), 'park');
select t.import(array[t.dish('Tea', 1)], place) from unnest('{shut,closed}'::text[]) as place;
update restaurant.restaurant set status = 'DISABLED'
where slug in ('shut', 'closed');

create function t.cells(flag text) returns text[] language sql as $$
    select t.settle();
    select array(select c ->> 'cell' from jsonb_array_elements(t.request(
        'select concat_ws('' '', product, restaurant) as cell from board where ' || flag
    )) as c);
$$;

select is(cardinality(t.cells('true')), 12, 'each published variant meets each open restaurant');
select is(t.cells('is_absent'), '{"Hawaii park"}', 'a dish that a restaurant lacks is absent');
select is(t.cells('is_price_unusual'), '{"Tea park"}', 'a price far from the median is unusual');
select is(t.cells('price = usual_price and product = ''Tea'''), '{"Tea north"}', 'of open restaurants only');

select t.stop('{"Tea": 0}');
update iiko_import.stop_period set began_at = now() - interval '2 days';
select t.stop('{"Tea": 0, "Hawaii": 0, "Pepperoni 25 см": 3}');
select is(t.cells('stopped_since is not null'), '{"Hawaii centre","Tea centre"}', 'a stop has its start');
select is(t.cells('is_stopped_long'), '{"Tea centre"}', 'and is long after a day');

select t.call('hide_product', t.row_id('product', 'Tea'), t.restaurant_id('north')::text, 'No cups');
select is(t.cells('is_hidden'), '{"Tea north"}', 'a hiding is shown apart from iiko''s state');

-- In park, Hawaii now sells under another id; in north that id is there too, dear and unused.
select t.import((t.dishes())[1:2] || t.dish('Tea', 200) || t.dish('Aloha', 5000), 'park');
select t.import((t.dishes())[2:3] || t.dish('Tea', 110) || t.dish('Aloha', 9000), 'north');
select catalog.add_alias(t.variant_id('Hawaii')::bigint, t.id('Aloha'), null);
select is(t.cells('is_price_unusual'), '{"Hawaii park","Tea park"}', 'an alias counts only where it is used');
select is(t.cells('is_absent'), '{"Pepperoni north"}', 'and fills the gap there');

select bag_eq(
    $$select distinct f.shown, v.id, p.restaurant_id
    from unnest('{ALL,OUT_OF_LINE,ABSENT,PRICE_UNUSUAL,STOPPED_LONG,STOPPED,HIDDEN}'::text[]) f (shown),
        catalog.product_variant v, storefront.board_restaurants(v.id, v.product_id, f.shown) p$$,
    $$select f.shown, b.variant_id, b.restaurant_id
    from storefront.board b, lateral (values
        ('ALL', true), ('OUT_OF_LINE', b.is_absent or b.is_stopped_long or b.is_price_unusual),
        ('ABSENT', b.is_absent), ('PRICE_UNUSUAL', b.is_price_unusual), ('STOPPED_LONG', b.is_stopped_long),
        ('STOPPED', b.stopped_since is not null), ('HIDDEN', b.is_hidden)
    ) f (shown, passes)
    where f.passes$$,
    'each filter finds exactly the cells that bear its mark'
);

select finish();
rollback;
