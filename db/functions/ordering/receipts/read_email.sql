create function ordering.read_email(placed ordering."order", guest customer.customer, typed text)
returns text
language plpgsql stable
as $$
declare
    email text := coalesce(nullif(platform.clean_email(typed), ''), guest.email);
begin
    if placed.payment_kind <> 'ONLINE' or placed.total = 0 then
        return null;
    elsif not platform.is_email(email) then
        perform platform.invalid('email', 'INVALID_VALUE.email');
    elsif email is null and exists (
        select from ordering.online_payment o where o.restaurant_id = placed.restaurant_id and o.needs_email
    ) then
        perform platform.invalid('email', 'REQUIRED.receipt_email');
    end if;
    return email;
end;
$$;

comment on function ordering.read_email is
'Where the receipt of an order that is paid online goes: the typed address, or the profile''s.';
