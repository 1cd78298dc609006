create function iiko_import.hasten_job(
    key_id bigint, job_name text, spacing interval, of_restaurant bigint default null
)
returns void
language sql
as $$
    select iiko_import.request_job(
        key_id, job_name, 'SCHEDULE', nullif(array[of_restaurant], '{null}'),
        greatest(max(s.answered_at) + spacing - clock_timestamp(), '0')
    )
    from iiko_import.sync_state s
    where (s.connection_id, s.job) = (key_id, job_name)
    having bool_or(
        s.restaurant_id is not distinct from of_restaurant
        and iiko_import.is_lasting_error(s.error_code) is not true
    );
$$;

comment on function iiko_import.hasten_job is
'Brings a job forward, but no closer than "spacing" to the key''s last, and not if iiko has rejected it.';
