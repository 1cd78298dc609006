create function iiko_import.on_setting_changed(event jsonb)
returns void
language plpgsql
as $$
begin
    if event ->> 'key' like '%\_interval' then
        perform iiko_import.lock_schedule(c.connection_id)
        from iiko_import.connection_state c order by c.connection_id;
        update iiko_import.sync_state s set due_at = iiko_import.next_turn_at(j.period, w.spread_key)
        from iiko_import.planned_fetch w join iiko_import.job j on j.job = w.job
        where w.id = s.id and s.trigger = 'SCHEDULE' and s.due_at > now() and j.period is not null
            and event ->> 'key' = case j.queue
                when 'directories' then 'directory' when 'menus' then 'menu' else 'stop_list'
            end || '_interval';
        perform iiko_import.schedule_lane(l.connection_id, l.job) from iiko_import.lane l;
    elsif event ->> 'key' = 'shrink_limit_percent' then
        update iiko_import.held_reply set reply_hash = null;
    end if;
end;
$$;

comment on function iiko_import.on_setting_changed is
'Puts a new period into force at once, and has held replies judged by a new limit.';
