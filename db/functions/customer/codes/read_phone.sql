create function customer.read_phone(typed text)
returns text
language plpgsql stable
as $$
begin
    if customer.parse_phone(typed) is null then
        perform platform.invalid('phone', 'INVALID_PHONE.mobile');
    end if;
    return customer.parse_phone(typed);
end;
$$;

comment on function customer.read_phone is 'A request''s phone, or 422.';
