create function customer.erase_codes(of_phone text)
returns void
language sql
as $$
    update customer.login_code c set (phone, code_hash, text) = (null, null, null) where c.phone = of_phone;
$$;

comment on function customer.erase_codes is 'Ends a phone''s open code, leaving only what the limits count.';
