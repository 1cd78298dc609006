create function ordering.on_history_lost(event jsonb)
returns void
language sql
as $$
    -- 20 a second is more than 1,000 restaurants take at their default limit. Going by the clock keeps
    -- the numbers apart even when one backup is restored twice.
    select setval(s.name, nextval(s.name) + 20 * greatest(
        ceil(extract(epoch from now() - (event ->> 'taken_at')::timestamptz))::bigint, 1
    ))
    from pg_get_serial_sequence('ordering."order"', 'id') s (name);
$$;

comment on function ordering.on_history_lost is
'Skips the order numbers that tills may have been given since the backup.';
