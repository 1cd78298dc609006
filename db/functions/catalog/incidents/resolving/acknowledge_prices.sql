create function catalog.acknowledge_prices(incident_ids bigint[])
returns void
language sql
as $$
    with jump as (
        select x.restaurant_id, case when i.product_id is null then 'MODIFIER' else 'DISH' end as role,
            coalesce(i.variant_id, i.option_id) as owner_id, (x.details ->> 'item_id')::uuid as item_id,
            platform.uuid_key((x.details ->> 'size_id')::uuid) as size_key,
            (x.details ->> 'price')::numeric / 100 as price
        from catalog.incident_restaurant x join catalog.binding_incident i on i.id = x.incident_id
        where i.id = any(incident_ids) and x.type = 'PRICE_JUMP' and x.cleared_at is null
    ),
    superseded as (
        delete from catalog.sold_price p using jump j
        where (p.restaurant_id, p.role, p.owner_id) = (j.restaurant_id, j.role, j.owner_id)
            and j.role = 'DISH' and (p.item_id, p.size_key) <> (j.item_id, j.size_key)
    )
    insert into catalog.sold_price (restaurant_id, role, owner_id, item_id, size_key, price)
    select * from jump j where j.owner_id is not null
    on conflict (restaurant_id, role, owner_id, item_id, size_key) do update set price = excluded.price;
$$;

comment on function catalog.acknowledge_prices is
'Takes the prices that these incidents question as what their variants and options sell at.';

grant execute on function catalog.acknowledge_prices to vitrina_admin;
