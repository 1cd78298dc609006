create function notification.track_health(of_provider text, of_activity text, outcome_code text, reply jsonb)
returns void
language sql
as $$
    delete from platform.provider_failure f
    where (f.provider, f.activity) = (of_provider, of_activity) and outcome_code = 'SENT';
    insert into platform.provider_failure as f (provider, activity, code, error)
    select of_provider, of_activity, o.code, notification.explain_outcome(o.code, reply)
    from notification.send_outcome o where o.code = outcome_code and o.is_providers
    on conflict (provider, activity) do update
    set times = f.times + 1, code = excluded.code, error = excluded.error;
$$;

comment on function notification.track_health is 'Counts a provider''s failures since its last success.';
