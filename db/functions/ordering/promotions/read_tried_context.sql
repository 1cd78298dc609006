create function ordering.read_tried_context(tried ordering.try_fields)
returns pricing.context
language plpgsql stable
as $$
declare
    guest_id bigint := (
        select c.id from customer.customer c
        where c.phone = platform.parse_phone(customer.tidy_text(tried.phone))
            -- A franchisee learns nothing of those who are not its guests.
            and (platform.is_in_scope(null) or exists (
                select from ordering."order" o join pricing.place p on p.id = o.restaurant_id
                where o.customer_id = c.id and platform.is_in_scope(p.franchisee_id)
            ))
    );
begin
    if guest_id is null and tried.phone is not null then
        perform platform.invalid('phone', 'UNKNOWN_GUEST.phone');
    elsif upper(tried.service) not in ('PICKUP', 'COURIER') then
        perform platform.invalid('service', 'INVALID_VALUE.promotion_service_check');
    elsif tried.at ~ 'infinity' then
        perform platform.invalid('at', 'INVALID_VALUE.not_a_day');
    end if;
    return (
        select pricing.make_context(
            r.id, guest_id, tried.service, tried.address, is_preview => true,
            moment => coalesce(d.moment, d.local_time at time zone coalesce(r.timezone, 'UTC'), now())
        )
        from restaurant.restaurant r, catalog.read_date('at', tried.at) d where r.id = tried.restaurant_id
    );
end;
$$;

comment on function ordering.read_tried_context is 'For whom, how and when staff try a cart.';
