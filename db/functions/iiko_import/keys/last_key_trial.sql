create function iiko_import.last_key_trial(key_id bigint)
returns table (job text, is_under_way boolean, answered_at timestamptz, error_code text, error text)
language sql stable
as $$
    select s.job, trial.is_under_way, s.answered_at, s.error_code,
        iiko_import.say_failure(s.error_code, s.error)
    from iiko_import.sync_state s
    left join iiko_import.connection_state c on c.connection_id = s.connection_id
    cross join lateral (
        select s.job in ('ORGANIZATIONS', 'NEW_KEY') as is_test,
            s.job in ('ORGANIZATIONS', 'NEW_KEY') and (s.trigger = 'MANUAL' or s.running_run_id is not null)
                as is_under_way,
            c.refusal is not null or c.is_iiko_down as is_key_failing
    ) trial
    where s.connection_id = key_id and (
        trial.is_test
        or c.refusal is not null and s.error_code = 'KEY_REFUSED'
        or c.is_iiko_down and s.error_code is not null and s.answered_at >= c.failing_since
    )
    order by trial.is_under_way desc, trial.is_key_failing and s.error_code is not null desc nulls last,
        s.answered_at desc nulls last
    limit 1;
$$;

comment on function iiko_import.last_key_trial is
'The latest test of a key or its replacement; or any job''s failure while iiko refuses the key or is down.';

grant execute on function iiko_import.last_key_trial to vitrina_staff;
