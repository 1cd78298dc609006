\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.publish(t.dishes());

select t.edit('product', 'Hawaii', '{"subtitle": "No ham", "disabled_option_ids": [<option Ham>]}');
select t.served() -> 'revision';
select is(
    t.choices('Hawaii'), '{"Extras 0..5: Olives 4000 0..5","Dips 0..1: Garlic 3000 0..1"}',
    'an option that is turned off for a product is not offered with it'
);
select t.edit('product', 'Hawaii', '{"subtitle": "Sweet"}');
select is(
    t.request($$
        select cardinality(option_ids) as attached, cardinality(disabled_option_ids) as off, updated_by
        from products where name = 'Hawaii'
    $$),
    '[{"attached": 3, "off": 1, "updated_by": "editor@example.com"}]', 'it stays attached, and off'
);
select t.call('restore_product', t.row_id('product', 'Hawaii'), t.version('product', 'Hawaii'), (
    select min(r.version)::text from catalog.product_revision as r
    where r.product_id = t.row_id('product', 'Hawaii')::bigint
));
select is_empty('select from catalog.product_option where not enabled', 'the history turns it on again');
select throws_ok(
    $$select t.edit('product', 'Pepperoni', '{"disabled_option_ids": [<option Thin>]}')$$,
    'PT422', 'WOULD_BLOCK', 'the only option of a required group cannot be turned off'
);

select t.edit('option', 'Ham', '{"color": "#c33"}');
select is(jsonb_path_query_array(t.served(), '$.options[*].color'), '["#c33"]', 'an option has a colour');

select t.call(
    'save_axis_value', '{"is_active": false}', t.row_id('variant_option', '30 см'),
    t.version('variant_option', '30 см')
);
select throws_ok(
    $$select t.edit_variant('Tea', '{"variant_option_id": <variant_option 30 см>}')$$,
    'PT422', 'INVALID_VALUE variant_option_id', 'an inactive axis value is given to no more variants'
);
select t.edit_variant('Pepperoni 30 см', '{"variant_option_id": <variant_option 30 см>, "code": "L"}');
select is(t.product('Pepperoni') #> '{variants,1,code}', '"L"', 'one that has it is still edited and sold');

insert into media.file (sha256, kind, state, size_bytes, width, height, original_name)
values ('a', 'image', 'READY', 1, 64, 64, 'icon'), ('b', 'image', 'READY', 1, 16, 16, 'speck');
insert into media.rendition
select
    id,
    'option' as preset,
    unnest('{avif,webp,jpeg}'::text[]) as format,
    'recipe' as recipe,
    'public/icon' as storage_key,
    48 as width,
    48 as height,
    1 as size_bytes
from media.file
where original_name = 'icon';
create function t.set_icon(name text) returns void language sql as $$
    select t.edit('category', 'Drinks', jsonb_build_object('icon_id', f.id)::text)
    from media.file f where f.original_name = name
$$;
select throws_ok($$select t.set_icon('speck')$$, 'PT422', 'IMAGE_TOO_SMALL icon_id', 'an icon must fit');
select t.set_icon('icon');
select is(
    jsonb_path_query_array(t.served(), '$.categories[*].icon.presets.option.width'), '[48]',
    'a category is served with its icon'
);
select t.request($$select update_media(id, '{"folder": " Icons "}') from media where width = 64$$);
select is(
    t.request($$select name, uses #>> '{0,name}' as used from media_folders join media on folder = name$$),
    '[{"name": "Icons", "used": "Drinks"}]', 'the library shows its folder and its use'
);

select finish();
rollback;
