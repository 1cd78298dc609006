create function customer.find_consents(typed_phone text)
returns setof customer.found_consent
language plpgsql stable
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    hash bytea := customer.known_hash(mobile);
begin
    return query
    select h.id, h.customer_id, h.kind, h.version, h.is_given, h.occasion, h.recorded_at
    from customer.consent_history h
    where h.customer_id = any(array(
        select c.customer_id from customer.consent c where c.phone_hash = hash
        union
        select g.id from customer.customer g where g.phone = mobile
    ))
    order by h.id desc;
end;
$$;

comment on function customer.find_consents is
'The history of the account that has a phone, and of any that gave or withdrew a consent under it.';
