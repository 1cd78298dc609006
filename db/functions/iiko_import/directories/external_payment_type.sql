create view iiko_import.external_payment_type with (security_invoker) as
select
    p.restaurant_id,
    p.id,
    p.name,
    p.kind,
    p.prints_cheque
from iiko_import.payment_type as p
inner join restaurant.restaurant as r on p.restaurant_id = r.id
where
    p.kind in ('Card', 'External') and p.processing is distinct from 'Internal'
    and r.iiko_terminal_group_id = any(p.terminal_group_ids);

comment on view iiko_import.external_payment_type is
'For other modules: the types under which a restaurant''s till can book money that it did not take.';

grant select on iiko_import.external_payment_type to vitrina_staff;
