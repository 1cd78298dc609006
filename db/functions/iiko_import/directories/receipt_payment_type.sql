create view iiko_import.receipt_payment_type with (security_invoker) as
select
    p.restaurant_id,
    p.id,
    p.name,
    p.kind,
    -- A card that others may process is as often an aggregator's or a site's as the till's.
    -- The exception is the bank's, which comes with every iiko under one id and name.
    p.kind = 'Cash' or p.processing = 'Internal' is true
    or p.id = '9cd5d67a-89b4-ab69-1365-7b8c51865a90' or p.name ilike 'Банковские карты' as is_usual
from iiko_import.payment_type as p
inner join restaurant.restaurant as r on p.restaurant_id = r.id
where
    p.kind in ('Cash', 'Card') and p.processing is distinct from 'External'
    and r.iiko_terminal_group_id = any(p.terminal_group_ids);

comment on view iiko_import.receipt_payment_type is
'For other modules: the ways to pay on receipt that a restaurant''s terminal group has.';

grant select on iiko_import.receipt_payment_type to vitrina_staff;
