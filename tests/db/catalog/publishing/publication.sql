\ir ../../support.psql

select t.restaurant();
select t.import(t.dish('Pepperoni', 590) || t.others());
insert into catalog.product (name, slug) values ('Mine', 'mine');

create function t.mine() returns bigint language sql
as $$ select id from catalog.product where slug = 'mine' $$;
create function t.rules() returns jsonb language sql
as $$ select jsonb_path_query_array(catalog.publication_blockers(t.mine()), '$.rule') $$;

select is(t.rules(), '["NO_ACTIVE_CATEGORY", "NO_ACTIVE_VARIANT"]', 'every broken rule is listed');
select throws_ok(
    $$select catalog.set_product_status(array[t.mine()], 'PUBLISHED')$$, 'PT422', 'NOT_PUBLISHABLE'
);

select catalog.place_products(array[t.mine()], (catalog.draft_category('{"name": "Pizza"}')).grid_id);
insert into catalog.product_variant (product_id, name, iiko_dish_id)
values (t.mine(), 'Big', t.id('unknown'));
select is(t.rules(), '["VARIANT_NOT_IN_IIKO"]', 'a variant needs a dish that iiko has');

update catalog.product_variant set iiko_dish_id = t.id('Pepperoni');
select is(t.rules(), '[]', 'a placed product with a live variant passes');

select platform.set_setting('require_image', 'true');
insert into catalog.drafted_picture (product_id, variant_id, address, state, error)
select
    product_id,
    id,
    'https://example.com/a.png' as address,
    'FAILED' as state,
    '"It is too small."'::jsonb as error
from catalog.product_variant;
select is(
    catalog.publication_blockers(t.mine()) #>> '{0,message}',
    'It has no main image. iiko''s picture was not copied. It is too small.', 'a failed copy says why'
);
select platform.set_setting('require_image', 'false');

update catalog.category set enabled = false;
select is(t.rules(), '["NO_ACTIVE_CATEGORY"]', 'a disabled category is no place');
update catalog.category set enabled = true;

update catalog.product_variant set enabled = false;
select is(t.rules(), '["NO_ACTIVE_VARIANT"]', 'a disabled variant does not count');
update catalog.product_variant set enabled = true;

select t.import(
    t.dish('Pepperoni', 590, array[t.group('Base', 1, 1, array[t.modifier('Thin', 0)])]) || t.others()
);
select is(t.rules(), '["REQUIRED_GROUP_EMPTY"]', 'a required group needs an option');
select
    catalog.save_product(t.mine(), version, jsonb_build_object('option_ids', array[
        (catalog.save_option(null, null, jsonb_build_object(
            'kind', 'OTHER', 'name', 'Thin', 'modifier_ids', array[t.id('Thin')]
        ))).id
    ]))
from catalog.product;

select catalog.set_product_status(array[t.mine()], 'PUBLISHED');
select is(status, 'PUBLISHED', 'what passes is published') from catalog.product;

select t.import(t.others());
select is(t.rules(), '["VARIANT_NOT_IN_IIKO"]', 'a missing dish would block publishing');
select is(status, 'PUBLISHED', 'but no import unpublishes') from catalog.product;

select finish();
rollback;
