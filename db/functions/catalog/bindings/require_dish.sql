create function catalog.require_dish(wanted_dish uuid, wanted_size uuid, for_product bigint default null)
returns void
language plpgsql stable
as $$
begin
    if not exists (select from catalog.live_dish(wanted_dish, wanted_size)) then
        perform platform.invalid('size_id', 'NOT_IN_IIKO.size')
        from iiko_import.dish d where d.dish_id = wanted_dish and d.state <> 'MISSING';
        perform platform.invalid('dish_id', 'NOT_IN_IIKO.dish');
    end if;
    perform platform.refuse(409, 'ALREADY_BOUND.dish', 'dish_id')
    from catalog.product_variant v
    where (v.product_id, v.iiko_dish_id) = (for_product, wanted_dish)
        and v.iiko_size_id is not distinct from wanted_size;
end;
$$;

comment on function catalog.require_dish is
'Refuses to bind to a dish and size that iiko does not have, or that this product has already.';

grant execute on function catalog.require_dish to vitrina_admin;
