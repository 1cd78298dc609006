create function platform.run_if_overdue(topic text)
returns boolean
language plpgsql
as $$
begin
    perform from platform.scheduled_run r
    join platform.schedule s on s.topic = r.topic
    where r.topic = run_if_overdue.topic and r.started_at < s.last_due_at
        -- pg_cron has the first five seconds, unless it has missed the run before too.
        and (now() > s.last_due_at + interval '5 seconds' or r.started_at < s.last_due_at - s.period)
    for update of r skip locked;
    if not found then
        return false;
    end if;
    perform platform.run_scheduled(topic);
    return true;
end;
$$;

comment on function platform.run_if_overdue is
'Workers keep asking, and one of them makes a run that pg_cron has not begun. Returns whether it ran.';
