create view payment.reconciled_shop as
select
    s.id,
    s.legal_entity_id,
    coalesce(r.started_at, earliest.created_at) as started_at,
    coalesce(r.checked_until, earliest.created_at) as checked_until
from payment.shop as s
cross join
    lateral (
        select min(p.created_at) as created_at from payment.payment as p
        where p.shop_id = s.id
    ) as earliest
left join payment.reconciliation as r on s.id = r.shop_id
where s.secret is not null and earliest.created_at is not null;

comment on view payment.reconciled_shop is
'The shops that have books to compare, and how far that has been done.';
