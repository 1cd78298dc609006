create function iiko_import.pace_lane(key_id bigint, job_name text, code text)
returns void
language sql
as $$
    update iiko_import.lane l
    set rate_limits = l.rate_limits + 1,
        not_before = greatest(
            l.not_before, c.token_paused_until, now() + iiko_import.rate_limit_pause(l.rate_limits)
        )
    from iiko_import.connection_state c
    where code = 'RATE_LIMITED' and (l.connection_id, l.job, c.connection_id) = (key_id, job_name, key_id);

    update iiko_import.lane l set rate_limits = 0
    where code is null and (l.connection_id, l.job) = (key_id, job_name) and l.rate_limits > 0;
$$;

comment on function iiko_import.pace_lane is
'Rests a lane whose work has ended in a 429, longer each time, until some of it succeeds.';
