create function configure_receipts(
    legal_entity_id bigint, changes payment.receipt_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('legal_entity.write');
    select platform.visible('franchise.legal_entity', legal_entity_id);
    select platform.guard_version(
        'payment.receipt_setting', jsonb_build_object('legal_entity_id', legal_entity_id), version
    );
    select payment.configure_receipts(legal_entity_id, changes);
$$;

comment on function configure_receipts is
'Sets who issues receipts for online payments, and their default VAT. "issuer" is TILL, YOOKASSA, or null '
'to follow the shop. default_vat is NONE, 0, 5, 7, 10, 20 or 22, and tax_system_code is YooKassa''s, from '
'1 to 6.';

grant execute on function configure_receipts to vitrina_staff;
