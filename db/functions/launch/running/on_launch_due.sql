create function launch.on_launch_due()
returns void
language plpgsql
as $$
declare
    due launch.launch;
    problem text;
    actor text := platform.context('actor');
begin
    perform catalog.lock_edits();
    loop
        select l.* into due from launch.list_steps() s join launch.launch l on l.id = s.launch_id
        where s.due_at <= clock_timestamp() order by s.place limit 1;
        exit when not found;
        perform set_config('vitrina.actor', due.scheduled_by, true),
            set_config('vitrina.request_id', md5(gen_random_uuid()::text), true);
        problem := case when due.status = 'SCHEDULED' and due.ends_at <= now() then 'MISSED'
            else launch.try_step(due.id) end;
        if problem is not null then
            update launch.launch l set failure = problem, status = replace(l.status, 'SCHEDULED', 'DRAFT')
            where l.id = due.id;
            delete from launch.warning w where w.launch_id = due.id;
        end if;
        perform launch.announce(due.id), launch.request_rehearsal();
    end loop;
    perform set_config('vitrina.actor', coalesce(actor, ''), true), set_config('vitrina.request_id', '', true);
    perform launch.show_to_guests(), launch.set_alarms();
end;
$$;

comment on function launch.on_launch_due is
'Takes every step whose time has come, in order. After an outage that may be several.';
