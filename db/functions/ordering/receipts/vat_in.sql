create function ordering.vat_in(sent ordering."order", tax jsonb)
returns text
language sql stable
return payment.vat_of(coalesce(tax -> (sent).iiko_order_type_id::text, tax -> 'any'));

comment on function ordering.vat_in is 'An item''s VAT in an order of this type. Null if iiko gives it none.';
