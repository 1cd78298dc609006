create view iiko_import.restaurant_problem (restaurant_id, job, code, message) with (security_invoker) as
select
    f.restaurant_id,
    f.job,
    p.code,
    platform.say(p.reason, jsonb_build_object(
        'job', platform.say('JOB.' || lower(f.job)), 'cause', f.error,
        'minutes', floor(extract(epoch from now() - f.fresh_as_of) / 60)
    )) as message
from iiko_import.freshness as f
left join iiko_import.connection_state as c on f.connection_id = c.connection_id
left join iiko_import.held_reply as held on f.restaurant_id = held.restaurant_id
cross join
    lateral (
        values
        -- A key that only serves menus may not read ZONES, and one that takes orders has them by ORDER_TERMS.
        (
            f.error_code, 'JOB_FAILED.because',
            f.job <> 'ZONES' and f.error_code not in ('KEY_REFUSED', 'SUSPICIOUS_SHRINK')
        ),
        -- Those two are told as the key's problem and the held reply's, but the failure may outlast either.
        ('RETRY_DUE', 'RETRY_DUE.job', f.job in ('MENU', 'STOP_LIST') and (
            f.error_code = 'KEY_REFUSED' and c.refusal is null
            or f.error_code = 'SUSPICIOUS_SHRINK' and held.restaurant_id is null
        )),
        ('STALE', 'STALE.job', f.is_stale)
    ) as p (code, reason, is_present)
where f.restaurant_id is not null and p.is_present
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
    r.id,
    null as job,
    gone.code,
    platform.say('NO_LONGER_LISTED.in_iiko', jsonb_build_object(
        'kind', platform.say('IIKO_KIND.' || gone.kind), 'name', gone.name
    )) as message
from restaurant.restaurant as r
left join iiko_import.organization as o
    on (r.iiko_connection_id, r.iiko_organization_id) = (o.connection_id, o.id)
left join iiko_import.external_menu as m
    on (r.iiko_connection_id, r.iiko_external_menu_id) = (m.connection_id, m.id)
left join iiko_import.terminal_group as t
    on
        (r.iiko_connection_id, r.iiko_organization_id, r.iiko_terminal_group_id)
        = (t.connection_id, t.organization_id, t.id)
cross join
    lateral (
        values
        ('ORGANIZATION_MISSING', 'organization', o.name, o.missing_since),
        ('MENU_MISSING', 'menu', m.name, m.missing_since),
        ('TERMINAL_GROUP_MISSING', 'terminal_group', t.name, t.missing_since)
    ) as gone (code, kind, name, missing_since)
where r.status <> 'CLOSED' and gone.missing_since is not null;

comment on view iiko_import.restaurant_problem is
'What is wrong with each restaurant''s synchronisation now, in plain words.';

grant select on iiko_import.restaurant_problem to vitrina_staff;
