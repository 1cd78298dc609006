create view api_admin.receivers with (security_invoker) as
select
    r.id,
    r.version,
    r.name,
    r.url,
    r.topics,
    r.enabled,
    r.secret_replaced_at,
    r.created_at,
    latest.attempted_at,
    platform.say(coalesce(retried.error, latest.error)) as error,
    case
        when not r.enabled then 'OFF'
        when latest.attempted_at is null then 'UNTRIED'
        when coalesce(retried.error, latest.error) is null then 'WORKING'
        else 'FAILING'
    end as status
from notification.receiver as r
left join lateral (
    select
        n.attempted_at,
        n.error
    from notification.change_notice as n
    where n.receiver_id = r.id and n.attempted_at is not null
    order by n.attempted_at desc
    limit 1
) as latest on true
left join lateral (
    select n.error from notification.change_notice as n
    where n.receiver_id = r.id and n.status = 'QUEUED' and n.error is not null
    order by n.id
    limit 1
) as retried on true
where platform.require('settings.write')
order by r.id;

comment on view api_admin.receivers is
'The addresses that get change notices, and how each is faring. The status is UNTRIED, WORKING, FAILING '
'or OFF.';

grant select on api_admin.receivers to vitrina_admin;
