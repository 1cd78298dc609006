create function customer.withdraw_consent(guest customer.customer, kinds text[], occasion text)
returns void
language sql
as $$
    insert into customer.consent (customer_id, document_id, is_given, occasion, phone_hash)
    select guest.id, s.document_id, false, withdraw_consent.occasion, customer.keyed_hash(guest.phone)
    from customer.standing_consent s where s.customer_id = guest.id and s.kind = any(kinds) order by s.kind;
$$;

comment on function customer.withdraw_consent is
'Records the end of those of a locked guest''s consents that stand.';
