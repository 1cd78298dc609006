create function iiko_import.needs_marketing_sources(job_id bigint)
returns boolean
language sql stable
as $$
    select not exists (
        select from iiko_import.sync_run j, iiko_import.job_restaurants(job_id) r
        join iiko_import.order_terms t on t.restaurant_id = r.id
        where j.id = job_id and j.trigger <> 'MANUAL' and t.sources_refused_at > now() - interval '1 day'
    );
$$;

comment on function iiko_import.needs_marketing_sources is
'A key that may not read them is asked only once a day, or when a person asks.';
