create function catalog.rebind_variant(rebound_id bigint, dish_id uuid, size_id uuid)
returns bigint
language plpgsql
as $$
declare
    was catalog.product_variant;
    binding jsonb;
    had_alias boolean;
    rebinding_id bigint;
begin
    perform catalog.begin_edit(), platform.set_reversible(false);
    -- It may have been deleted while this waited for the lock.
    perform platform.visible('catalog.product_variant', rebound_id);
    select * into strict was from catalog.product_variant v where v.id = rebound_id;
    perform catalog.require_dish(dish_id, size_id, was.product_id);

    select to_jsonb(b) into binding from catalog.variant_binding b where b.variant_id = rebound_id;
    had_alias := catalog.set_primary_dish(rebound_id, dish_id, size_id);
    insert into catalog.rebinding
        (variant_id, from_item_id, from_size_id, to_item_id, to_size_id, was_alias, earlier_binding, author)
    values
        (rebound_id, was.iiko_dish_id, was.iiko_size_id, dish_id, size_id, had_alias, binding,
            catalog.current_author())
    returning id into rebinding_id;

    perform catalog.clear_rebound_incidents(
        -- What was found wrong with the new dish while it stood in is still so.
        array(select i.id from catalog.binding_incident i
            where i.variant_id = rebound_id and i.type <> 'DESCRIPTION_CHANGED'
                and (i.cause like 'MISSING %' or i.iiko_item_id <> dish_id)),
        array(select r.restaurant_id from catalog.resolved_variant r
            where r.variant_id = rebound_id and r.dish_id = rebind_variant.dish_id and r.state = 'OK')
    );
    perform platform.set_reversible(true);
    return rebinding_id;
end;
$$;

comment on function catalog.rebind_variant is
'Points a variant at another dish across the chain. Restaurants without it keep the old one.';

grant execute on function catalog.rebind_variant to vitrina_admin;
