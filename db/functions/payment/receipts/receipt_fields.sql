create type payment.receipt_fields as (
    issuer text,
    default_vat text,
    tax_system_code integer,
    sends_closing_receipt boolean,
    fallback_email text
);
create domain payment.receipt_fields_json as jsonb;

comment on type payment.receipt_fields is
'A null issuer is YooKassa if the shop issues receipts, or the till.';
