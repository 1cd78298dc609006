create view iiko_import.freshness with (security_invoker) as
select
    s.connection_id,
    s.restaurant_id,
    s.job,
    s.last_success_at,
    s.answered_at,
    s.error_code,
    s.error as cause,
    iiko_import.say_failure(s.error_code, s.error) as error,
    s.running_run_id is not null as is_running,
    -- What has never been fetched is as old as the wish for it.
    coalesce(s.last_success_at, s.wanted_since, r.updated_at, k.created_at) as fresh_as_of,
    -- A key need not have the rights for these three.
    s.job not in ('ZONES', 'TILLS', 'AWAKE')
    and coalesce(s.last_success_at, s.wanted_since, r.updated_at, k.created_at) < now() - case s.job
        when 'MENU' then greatest('30 minutes', j.period * 3)
        when 'STOP_LIST' then greatest('5 minutes', j.period * 3)
        else 3 * (select platform.setting_value('directory_interval')::interval)
    end as is_stale
from iiko_import.sync_state as s
inner join iiko_import.job as j on s.job = j.job
inner join franchise.iiko_connection as k on s.connection_id = k.id
left join restaurant.restaurant as r on s.restaurant_id = r.id
inner join franchise.connection_owner as owner on s.connection_id = owner.connection_id
where owner.is_active and (s.restaurant_id is null or r.status = 'ACTIVE');

comment on view iiko_import.freshness is
'How recent each directory, and each active restaurant''s menu and stop list, is.';

grant select on iiko_import.freshness to vitrina_staff;
