create function platform.on_tick()
returns void
language sql
as $$
    select platform.beat('scheduler');
    delete from platform.spreadsheet s where s.expires_at < now();
$$;

comment on function platform.on_tick is 'Shows that the scheduler runs, and forgets old spreadsheets.';
