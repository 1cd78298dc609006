create function catalog.undo_variant_rebind(done catalog.rebinding)
returns bigint[]
language plpgsql
as $$
declare
    earlier catalog.variant_seller[];
begin
    if exists (
        select from catalog.product_variant v join catalog.product_variant other using (product_id)
        where v.id = done.variant_id and other.id <> v.id and other.iiko_dish_id = done.from_item_id
            and other.iiko_size_id is not distinct from done.from_size_id
    ) then
        perform platform.refuse(409, 'CANNOT_UNDO.dish_taken');
    end if;

    earlier := catalog.variant_sellers(done.variant_id);
    perform catalog.set_primary_dish(done.variant_id, done.from_item_id, done.from_size_id);
    delete from catalog.variant_alias a
    where (a.variant_id, a.iiko_dish_id) = (done.variant_id, done.to_item_id)
        and a.iiko_size_id is not distinct from done.to_size_id and not done.was_alias;
    delete from catalog.variant_binding b where b.variant_id = done.variant_id;
    insert into catalog.variant_binding
    select * from jsonb_populate_record(null::catalog.variant_binding, done.earlier_binding);
    return catalog.restaurants_losing_variant(done.variant_id, earlier);
end;
$$;

comment on function catalog.undo_variant_rebind is
'Gives a variant back its earlier dish, and returns the restaurants left without it.';

grant execute on function catalog.undo_variant_rebind to vitrina_admin;
