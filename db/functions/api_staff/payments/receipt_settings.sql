create view receipt_settings with (security_invoker) as
select
    t.legal_entity_id,
    t.version,
    t.chosen_issuer as issuer,
    t.default_vat,
    t.tax_system_code,
    t.sends_closing_receipt,
    t.fallback_email,
    case when s.has_receipts is not null then t.issuer end as current_issuer,
    t.needs_email,
    t.obstacle
from payment.receipt_terms as t
left join payment.shop as s on t.shop_id = s.id
where platform.require('franchise.read')
order by t.legal_entity_id;

comment on view receipt_settings is
'Who issues each legal entity''s receipts. current_issuer is null until its shop has answered.';

grant select on receipt_settings to vitrina_staff;
