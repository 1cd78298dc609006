create function iiko_import.plan_till_waking(key_id bigint)
returns void
language sql
as $$
    with sleeping as (
        select r.id from iiko_import.sync_state s
        join restaurant.restaurant r on r.id = s.restaurant_id
        join iiko_import.terminal_group t on (t.connection_id, t.organization_id, t.id)
            = (r.iiko_connection_id, r.iiko_organization_id, r.iiko_terminal_group_id)
        where (s.connection_id, s.job) = (key_id, 'TILLS') and t.is_asleep and t.missing_since is null
    ),
    woken as (
        delete from iiko_import.sync_state s
        where (s.connection_id, s.job) = (key_id, 'AWAKE') and s.restaurant_id not in (table sleeping)
    )
    insert into iiko_import.sync_state (connection_id, job, restaurant_id, due_at, wanted_since)
    select key_id, 'AWAKE', s.id, now(), now() from sleeping s on conflict do nothing;

    select iiko_import.schedule_lane(key_id, 'AWAKE');
$$;

comment on function iiko_import.plan_till_waking is
'Keeps AWAKE scheduled for just those restaurants that take orders and whose terminal group sleeps.';
