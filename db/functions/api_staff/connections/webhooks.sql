create view webhooks with (security_invoker) as
select
    r.id as restaurant_id,
    (select restaurant.titles()) ->> r.id::text as restaurant,
    k.legal_entity_id,
    w.address,
    coalesce(w.status, 'NONE') as status,
    w.error_code,
    platform.say(w.error) as error,
    w.asked_at
from restaurant.restaurant as r
inner join franchise.iiko_connection as k on r.iiko_connection_id = k.id
left join iiko_import.webhook as w on r.id = w.restaurant_id
where r.status = 'ACTIVE' and platform.require('restaurant.read')
order by r.id;

comment on view webhooks is
'How the last registration of each active restaurant''s webhook went: NONE, PENDING, OK or FAILED.';

grant select on webhooks to vitrina_staff;
