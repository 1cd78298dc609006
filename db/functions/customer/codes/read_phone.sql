create function customer.read_phone(typed text)
returns text
language sql stable
as $$
    select platform.invalid('phone', 'INVALID_PHONE.mobile') where platform.parse_phone(typed) is null;
    select platform.parse_phone(typed);
$$;

comment on function customer.read_phone is 'A request''s phone, or 422.';
