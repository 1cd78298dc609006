create function iiko_import.needs_discount_types(job_id bigint)
returns boolean
language sql stable
as $$
    select not exists (
        select from iiko_import.sync_run j, iiko_import.job_restaurants(job_id) r
        join iiko_import.discount_list l on l.restaurant_id = r.id
        where j.id = job_id and j.job = 'ORDER_TERMS' and j.trigger <> 'MANUAL'
            and l.refused_at > now() - interval '1 day'
    );
$$;

comment on function iiko_import.needs_discount_types is
'A key that may not read them is asked only daily, with the zones, or when a person asks.';
