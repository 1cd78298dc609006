create function iiko_import.adopt_key(job_id bigint, tried_key text, listed jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
begin
    if (
        select not bool_or(r.iiko_organization_id in (
            select iiko_import.json_uuid(entry -> 'id') from jsonb_array_elements(listed) entry
        ) is true)
        from restaurant.restaurant r where r.iiko_connection_id = run.connection_id and r.status <> 'CLOSED'
    ) then
        perform iiko_import.finish_job(
            job_id, 'WRONG_ACCOUNT', 'This key sees none of the connection''s restaurants, so it is another''s.'
        );
        return;
    end if;
    update franchise.iiko_connection k
    set (api_key, candidate_key, key_set_at) = (k.candidate_key, null, clock_timestamp())
    where k.id = run.connection_id and platform.decrypt(k.candidate_key) = tried_key;
    perform iiko_import.finish_job(job_id);
end;
$$;

comment on function iiko_import.adopt_key is
'Makes a candidate the connection''s key, now that iiko has taken it, if it sees the same restaurants.';
