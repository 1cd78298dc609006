create function iiko_import.record_call(
    key_id bigint, job_name text, endpoint text, outcome text, retry_after interval
)
returns boolean
language plpgsql
as $$
declare
    has_failed boolean := outcome ~ '^(5..|408|timeout|error)$';
    asked_pause interval := least(coalesce(retry_after, '0'), '1 hour');
    state iiko_import.connection_state;
begin
    update iiko_import.connection_state c
    set recent_failures = has_failed || c.recent_failures[:19]
    where c.connection_id = key_id
    returning * into state;
    if cardinality(state.recent_failures) = 20
        and cardinality(array_positions(state.recent_failures, true)) >= 10 then
        update iiko_import.connection_state c
        set recent_failures = '{}',
            breaker_until = now() + platform.setting_value('breaker_pause')::interval
        where c.connection_id = key_id
        returning * into state;
    end if;
    perform iiko_import.track_iiko_outage(key_id, job_name, has_failed);

    -- Every job shares the token, so its pause is the key's.
    update iiko_import.connection_state c
    set token_rate_limits = case outcome when '429' then c.token_rate_limits + 1 else 0 end,
        token_paused_until = case outcome
            when '429' then now() + greatest(asked_pause, iiko_import.rate_limit_pause(c.token_rate_limits))
        end
    where c.connection_id = key_id and endpoint like '%access_token' and outcome in ('200', '429');

    update iiko_import.lane l
    set is_answering = not has_failed,
        not_before = greatest(l.not_before, now() + asked_pause),
        gap = case
            when outcome = '429' then least(greatest(l.gap * 2, '2 seconds'), '60 seconds')
            when outcome <> '200' or endpoint like '%access_token' then l.gap
            when l.gap > '1 second' then l.gap * 0.75
            else '0'
        end
    where (l.connection_id, l.job) = (key_id, job_name);

    perform platform.add_to_counter(
        'iiko_http_requests_total', jsonb_build_object('endpoint', endpoint, 'status', outcome), 1
    );
    return state.breaker_until > now() is not true;
end;
$$;

comment on function iiko_import.record_call is
'Feeds one call''s outcome to the breaker, the pace and the metrics. False while the breaker is open.';
