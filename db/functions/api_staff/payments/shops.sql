create view shops with (security_invoker) as
select
    s.legal_entity_id,
    l.name as legal_entity_name,
    s.account as shop_id,
    s.retired_at is null as is_current,
    r.checked_until as reconciled_at,
    r.listed_ids is not null as is_reconciling
from payment.shop as s
inner join franchise.legal_entity as l on s.legal_entity_id = l.id
left join payment.reconciliation as r on s.id = r.shop_id
where platform.require('orders.read')
order by l.name, s.id;

comment on view shops is
'Each legal entity''s shops in YooKassa, former ones too, and when they were reconciled.';

grant select on shops to vitrina_staff;
