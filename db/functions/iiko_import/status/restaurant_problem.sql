create view iiko_import.restaurant_problem (restaurant_id, job, code, message) with (security_invoker) as
select
    restaurant_id,
    job,
    error_code,
    platform.say(
        'JOB_FAILED.because', jsonb_build_object('job', platform.say('JOB.' || lower(job)), 'cause', error)
    ) as message
from iiko_import.freshness
-- A key that only serves menus may not read ZONES, and one that takes orders has them by ORDER_TERMS.
where restaurant_id is not null and job <> 'ZONES' and error_code not in ('KEY_REFUSED', 'SUSPICIOUS_SHRINK')
union all
-- Those two are told as the key's problem and the held reply's, but the failure may outlast either.
select
    f.restaurant_id,
    f.job,
    'RETRY_DUE' as code,
    platform.say('RETRY_DUE.job', jsonb_build_object('job', platform.say('JOB.' || lower(f.job)))) as message
from iiko_import.freshness as f
left join iiko_import.connection_state as c on f.connection_id = c.connection_id
left join iiko_import.held_reply as held on f.restaurant_id = held.restaurant_id
where
    f.job in ('MENU', 'STOP_LIST') and (
        f.error_code = 'KEY_REFUSED' and c.refusal is null
        or f.error_code = 'SUSPICIOUS_SHRINK' and held.restaurant_id is null
    )
union all
select
    h.restaurant_id,
    'MENU' as job,
    r.error_code,
    iiko_import.say_failure(r.error_code, r.error) as message
from iiko_import.held_reply as h
inner join iiko_import.import_run as r on h.import_run_id = r.id
union all
select
    restaurant_id,
    job,
    'STALE' as code,
    platform.say('STALE.job', jsonb_build_object(
        'job', platform.say('JOB.' || lower(job)),
        'minutes', floor(extract(epoch from now() - fresh_as_of) / 60)
    )) as message
from iiko_import.freshness
where restaurant_id is not null and is_stale
union all
select
    r.id,
    null as job,
    gone.code,
    platform.say('NO_LONGER_LISTED.in_iiko', jsonb_build_object(
        'kind', platform.say('IIKO_KIND.' || gone.kind), 'name', gone.name
    )) as message
from restaurant.restaurant as r
cross join
    lateral (
        select
            'ORGANIZATION_MISSING' as code,
            'organization' as kind,
            o.name,
            o.missing_since
        from iiko_import.organization as o
        where (o.connection_id, o.id) = (r.iiko_connection_id, r.iiko_organization_id)
        union all
        select
            'MENU_MISSING' as code,
            'menu' as kind,
            m.name,
            m.missing_since
        from iiko_import.external_menu as m
        where (m.connection_id, m.id) = (r.iiko_connection_id, r.iiko_external_menu_id)
        union all
        select
            'TERMINAL_GROUP_MISSING' as code,
            'terminal_group' as kind,
            t.name,
            t.missing_since
        from iiko_import.terminal_group as t
        where
            (t.connection_id, t.organization_id, t.id)
            = (r.iiko_connection_id, r.iiko_organization_id, r.iiko_terminal_group_id)
    ) as gone
where r.status <> 'CLOSED' and gone.missing_since is not null;

comment on view iiko_import.restaurant_problem is
'What is wrong with each restaurant''s synchronisation now, in plain words.';

grant select on iiko_import.restaurant_problem to vitrina_staff;
