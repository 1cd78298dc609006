create function iiko_import.needs_streets(job_id bigint)
returns boolean
language sql stable
as $$
    select exists (
        select from iiko_import.job_restaurants(job_id) r
        join iiko_import.delivery_terms d on d.restaurant_id = r.id
        left join iiko_import.order_terms t on t.restaurant_id = r.id
        where d.address_format = 'STREET' and d.has_courier
            -- Just under a day, so that it is the same hourly turn each day.
            and t.streets_at > now() - interval '23 hours 30 minutes' is not true
    );
$$;

comment on function iiko_import.needs_streets is
'Whether a job''s restaurant names streets by a directory, and that is a day old.';
