create function iiko_import.adopt_key(job_id bigint, tried_key text, listed jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
    seen uuid[] := array(select iiko_import.json_uuid(entry -> 'id') from jsonb_array_elements(listed) entry);
    -- Each is null if the connection has no such restaurant.
    sees_opened boolean;
    sees_any boolean;
begin
    select bool_or(is_seen) filter (where r.status in ('ACTIVE', 'DISABLED')), bool_or(is_seen)
    into sees_opened, sees_any
    from restaurant.restaurant r, coalesce(r.iiko_organization_id = any(seen), false) is_seen
    where r.iiko_connection_id = run.connection_id;

    if not sees_opened then
        perform iiko_import.finish_job(job_id, 'WRONG_ACCOUNT',
            platform.sentence('WRONG_ACCOUNT.other_restaurants'));
        return;
    elsif not sees_any and seen = '{}' then
        perform iiko_import.finish_job(job_id, 'WRONG_ACCOUNT',
            platform.sentence('WRONG_ACCOUNT.no_organization'));
        return;
    end if;
    update franchise.iiko_connection k
    set (api_key, candidate_key, key_set_at) = (k.candidate_key, null, clock_timestamp())
    where k.id = run.connection_id and platform.decrypt(k.candidate_key) = tried_key;
    if found and not sees_any then
        perform iiko_import.forget_account(run.connection_id);
    end if;
    perform iiko_import.finish_job(job_id);
end;
$$;

comment on function iiko_import.adopt_key is
'Makes a candidate the connection''s key once iiko has taken it, unless an opened restaurant would be lost.';
