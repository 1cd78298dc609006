create function iiko_import.record_tills(run iiko_import.sync_run, listed jsonb)
returns void
language sql
as $$
    with said as (
        select iiko_import.json_uuid(entry -> 'terminalGroupId') as id,
            bool_or(entry -> 'isAlive' = 'true') as is_alive
        from jsonb_array_elements(listed) entry where jsonb_typeof(entry -> 'isAlive') = 'boolean'
        group by 1
    ),
    checked as (
        select r.id, r.iiko_terminal_group_id, known.is_down as was_down, known.silent_since,
            -- No word of a till is not held against it, unless iiko has dropped its group too.
            coalesce(s.is_alive, g.missing_since is null) as is_alive
        from iiko_import.job_restaurants(run.id) r
        left join said s on s.id = r.iiko_terminal_group_id
        left join iiko_import.terminal_group g on (g.connection_id, g.organization_id, g.id)
            = (r.iiko_connection_id, r.iiko_organization_id, r.iiko_terminal_group_id)
        left join iiko_import.till_state known
            on (known.restaurant_id, known.terminal_group_id) = (r.id, r.iiko_terminal_group_id)
    )
    insert into iiko_import.till_state (restaurant_id, terminal_group_id, silent_since, checked_at, is_down)
    select c.id, c.iiko_terminal_group_id,
        case when not c.is_alive then coalesce(c.silent_since, run.started_at) end, run.started_at,
        -- One that was alive may only be restarting, so it takes a second look.
        not c.is_alive
            and (c.was_down is not false or c.silent_since <= run.started_at - interval '10 seconds') is true
    from checked c
    where not c.is_alive or c.was_down is null or c.silent_since is not null
    on conflict (restaurant_id) do update
    set (terminal_group_id, silent_since, checked_at, is_down)
        = (excluded.terminal_group_id, excluded.silent_since, excluded.checked_at, excluded.is_down);
$$;

comment on function iiko_import.record_tills is 'Keeps what iiko said of a job''s tills.';
