create view payment.receipt_terms with (security_invoker) as
select
    e.id as legal_entity_id,
    shop.id as shop_id,
    s.issuer as chosen_issuer,
    coalesce(s.issuer, case when shop.has_receipts then 'YOOKASSA' else 'TILL' end) as issuer,
    coalesce(s.default_vat, 'NONE') as default_vat,
    s.tax_system_code,
    coalesce(s.sends_closing_receipt, true) as sends_closing_receipt,
    s.fallback_email,
    coalesce(s.version, 0) as version,
    -- That is YooKassa's own till, which cannot send a receipt to a phone.
    (shop.has_receipts and shop.receipt_provider = 'avanpost') is true as needs_email,
    case
        when s.issuer = 'TILL' and shop.has_receipts then 'RECEIPTS_ON'
        when s.issuer = 'YOOKASSA' and not shop.has_receipts then 'RECEIPTS_OFF'
    end as obstacle
from franchise.legal_entity as e
left join payment.receipt_setting as s on e.id = s.legal_entity_id
left join payment.shop as shop on e.id = shop.legal_entity_id and shop.retired_at is null;

comment on view payment.receipt_terms is
'Who issues each legal entity''s receipts and how, and whether its current shop disagrees.';

grant select on payment.receipt_terms to vitrina_staff;
