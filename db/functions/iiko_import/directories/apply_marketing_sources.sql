create function iiko_import.apply_marketing_sources(job_id bigint, listed jsonb, error_code text)
returns void
language plpgsql
as $$
declare
    place restaurant.restaurant;
begin
    perform iiko_import.lock_job(job_id);
    select * into place from iiko_import.job_restaurants(job_id);
    perform iiko_import.pace_lane(place.iiko_connection_id, 'ORDER_TERMS', error_code)
    where error_code is not null;
    if place.id is null or not iiko_import.is_lasting_error(error_code) then
        return;
    end if;

    delete from iiko_import.marketing_source m where m.restaurant_id = place.id;
    insert into iiko_import.marketing_source (restaurant_id, id, name)
    select place.id, source_id, coalesce(iiko_import.json_text(entry -> 'name'), source_id::text)
    from jsonb_array_elements(listed) entry, iiko_import.json_uuid(entry -> 'id') source_id
    where iiko_import.json_uuid(entry -> 'organizationId') = place.iiko_organization_id
        and source_id is not null and entry -> 'isDeleted' = 'true' is not true
    on conflict do nothing;

    insert into iiko_import.order_terms as t (restaurant_id, has_types, restrictions, sources_refused_at)
    values (place.id, false, '{}', case when error_code is not null then now() end)
    on conflict (restaurant_id) do update set sources_refused_at = excluded.sources_refused_at
    where t.sources_refused_at is distinct from excluded.sources_refused_at;
end;
$$;

comment on function iiko_import.apply_marketing_sources is
'Keeps the live marketing sources. A refusal leaves none, and a passing failure leaves them as they were.';
