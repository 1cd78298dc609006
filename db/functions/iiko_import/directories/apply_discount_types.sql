create function iiko_import.apply_discount_types(job_id bigint, listed jsonb, failure_code text)
returns void
language plpgsql
as $$
declare
    place_ids bigint[];
    fresh iiko_import.discount_type[];
begin
    perform iiko_import.lock_job(job_id);
    perform iiko_import.pace_lane(j.connection_id, j.job, failure_code)
    from iiko_import.sync_run j where j.id = job_id and failure_code is not null;
    -- One organization's refusal says nothing of the others that were asked about with it.
    if not iiko_import.is_lasting_error(failure_code) or failure_code = 'ORGANIZATION_DENIED' then
        return;
    end if;

    place_ids := array(select r.id from iiko_import.job_restaurants(job_id) r order by 1);
    insert into iiko_import.discount_list as l (restaurant_id, refused_at)
    select unnest(place_ids), case when failure_code is not null then now() end
    on conflict (restaurant_id) do update set refused_at = excluded.refused_at
    where l.refused_at is distinct from excluded.refused_at;

    fresh := array(
        select distinct on (r.id, type_id) (
            r.id, type_id, coalesce(iiko_import.json_text(entry -> 'name'), type_id::text),
            greatest(platform.minor_units(iiko_import.json_amount(entry -> 'minOrderSum')), 0)
        )::iiko_import.discount_type
        from jsonb_array_elements(listed) part
        join iiko_import.job_restaurants(job_id) r
            on r.iiko_organization_id = iiko_import.json_uuid(part -> 'organizationId')
        cross join jsonb_array_elements(iiko_import.json_list(part -> 'items')) entry
        cross join iiko_import.json_uuid(entry -> 'id') type_id
        where type_id is not null and entry ->> 'mode' = 'FlexibleSum'
            and not entry @> any('{"{\"isDeleted\": true}", "{\"isAutomatic\": true}",
                "{\"isCategorisedDiscount\": true}"}'::jsonb[])
        order by r.id, type_id
    );
    if fresh <> array(
        select t from iiko_import.discount_type t where t.restaurant_id = any(place_ids) order by t
    ) then
        delete from iiko_import.discount_type t where t.restaurant_id = any(place_ids);
        insert into iiko_import.discount_type select * from unnest(fresh);
        perform platform.publish('promotions_outdated');
    end if;
end;
$$;

comment on function iiko_import.apply_discount_types is
'Keeps the discounts that can carry a promotion. A refusal leaves none, but a passing failure does not.';
