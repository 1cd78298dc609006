create function catalog.add_sizes(owner_id bigint, sizes catalog.suggested_dish[])
returns void
language plpgsql
as $$
declare
    earlier_ids bigint[] := array(select v.id from catalog.product_variant v where v.product_id = owner_id);
begin
    perform catalog.draft_variants(owner_id, sizes);

    -- "Ранчо 30 см" was a fair name for one size. A name that a person gave is left alone.
    update catalog.product p set name = catalog.menu_name(own.base)
    from catalog.variant_binding b, catalog.split_size(b.last_seen_snapshot ->> 'name') own
    where p.id = owner_id and array[b.variant_id] = earlier_ids
        and (sizes[1]).is_sized and own.axis is not null
        and p.name in (b.last_seen_snapshot ->> 'name', catalog.menu_name(b.last_seen_snapshot ->> 'name'));

    -- A size of a published product is on sale at once, so one that costs nothing waits for a person.
    update catalog.product_variant v set enabled = false
    from catalog.product p
    where p.id = owner_id and p.status = 'PUBLISHED' and v.product_id = p.id and v.id <> all(earlier_ids)
        and exists (select from catalog.zero_price_variants(array[v.id]));
end;
$$;

comment on function catalog.add_sizes is 'Adds suggested sizes to a product that has some already.';

grant execute on function catalog.add_sizes to vitrina_admin;
