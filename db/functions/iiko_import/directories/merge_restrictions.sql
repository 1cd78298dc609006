create function iiko_import.merge_restrictions(job_id bigint, listed jsonb)
returns void
language sql
as $$
    insert into iiko_import.order_terms as t (restaurant_id, has_types, restrictions)
    select r.id, false, coalesce((
        select entry - 'deliveryZones' from jsonb_array_elements(listed) entry
        where jsonb_typeof(entry) = 'object'
            and iiko_import.json_uuid(entry -> 'organizationId') = r.iiko_organization_id
        limit 1
    ), '{}')
    from iiko_import.job_restaurants(job_id) r
    on conflict (restaurant_id) do update set restrictions = excluded.restrictions
    where t.restrictions <> excluded.restrictions;
$$;

comment on function iiko_import.merge_restrictions is
'Mirrors the delivery restrictions of a job''s restaurants.';
