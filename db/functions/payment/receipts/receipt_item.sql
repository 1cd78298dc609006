create type payment.receipt_item as (
    position integer,
    description text,
    quantity numeric,
    measure text,
    price numeric,
    vat text,
    is_service boolean
);

comment on type payment.receipt_item is
'An item of a receipt. Its quantity times its price is whole kopecks.';
