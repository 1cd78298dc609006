\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('north');
create function t.pizza(id text) returns jsonb language sql
return t.dish(
    'Pizza', 500, array[t.group('Extras', 0, 2, array[t.modifier(id || ' ham', 60)])],
    jsonb_build_object('id', t.id(id))
);
create function t.refusal() returns text language plpgsql as $$
declare
    detail text;
begin
    perform t.request(format('select undo_rebind(rebinding_id => %s)', max(id))) from catalog.rebinding;
    return null;
exception when sqlstate 'PT409' then
    get stacked diagnostics detail = pg_exception_detail;
    return sqlerrm || ': ' || detail;
end;
$$;
create function t.remove_alias() returns jsonb language sql
as $$
    select t.request(format('select * from remove_alias(alias_id => %s)', id)) from catalog.variant_alias
$$;

select t.publish(array[t.pizza('old')]);
select t.import(array[t.pizza('old'), t.pizza('new')] || t.others());
select catalog.rebind_variant(t.variant_id('old')::bigint, t.id('new'), null);
savepoint rebound; -- noqa: PRS

insert into catalog.product_variant (product_id, iiko_dish_id)
select
    id,
    t.id('old')
from catalog.product;
select is(
    t.refusal(),
    'CANNOT_UNDO: The old dish is now another variant of this product. Delete or rebind that one first.',
    'a rebind is not undone onto a dish that the product has again'
);
rollback to rebound;

select catalog.rebind_option(id, t.id('old ham'), t.id('new ham')) from catalog.option;
delete from catalog.option_iiko_binding
where modifier_id = t.id('old ham');
select is(
    t.refusal(), 'CANNOT_UNDO: The option is no longer bound to the old modifier.',
    'nor so that an option is left with no modifier'
);
rollback to rebound;

select is(t.remove_alias(), '[]', 'removing an alias that no restaurant sells under costs nothing');
rollback to rebound;

select t.import(array[t.pizza('old')], 'north');
select is(
    t.remove_alias(),
    jsonb_build_array(
        jsonb_build_object('restaurant_id', t.restaurant_id('north'), 'restaurant_name', 'north')
    ),
    'removing a restaurant''s only id names that restaurant'
);
rollback to rebound;

select t.import(array[t.pizza('new')], 'north');
select t.import(t.pizza('old') || t.others());
select is(t.remove_alias() #>> '{0,restaurant_name}', 'centre', 'and one whose other id is missing');

select finish();
rollback;
