create function iiko_import.merge_restrictions(job_id bigint, listed jsonb)
returns void
language plpgsql
as $$
declare
    changed_ids bigint[];
begin
    with changed as (
        insert into iiko_import.order_terms as t (restaurant_id, has_types, restrictions, zones)
        select r.id, false, coalesce(e.entry - 'deliveryZones', '{}'), iiko_import.own_zones(r.id, e.entry)
        from iiko_import.job_restaurants(job_id) r
        left join lateral (
            select entry from jsonb_array_elements(listed) entry
            where jsonb_typeof(entry) = 'object'
                and iiko_import.json_uuid(entry -> 'organizationId') = r.iiko_organization_id
            limit 1
        ) e on true
        on conflict (restaurant_id) do update set restrictions = excluded.restrictions, zones = excluded.zones
        where (t.restrictions, t.zones) <> (excluded.restrictions, excluded.zones)
        returning t.restaurant_id
    )
    select array_agg(c.restaurant_id) into changed_ids from changed c;
    perform iiko_import.store_delivery_rules(id) from unnest(changed_ids) id;
end;
$$;

comment on function iiko_import.merge_restrictions is
'Mirrors the delivery restrictions and zones of a job''s restaurants.';
