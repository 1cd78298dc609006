create function ordering.start_till_check(of_restaurant bigint, typed_phone text)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    -- iiko wants a phone. Nobody has this one, so no stranger gets the restaurant's texts.
    phone text := platform.parse_phone(coalesce(customer.tidy_text(typed_phone), '+70000000000'));
    check_id bigint;
begin
    perform ordering.lock_setting(of_restaurant);
    if phone is null then
        perform platform.invalid('phone', 'INVALID_PHONE.till_check');
    elsif not exists (select from restaurant.public_restaurant r where r.id = of_restaurant) then
        perform platform.refuse(409, 'NOT_ACTIVE.restaurant');
    elsif exists (
        select from ordering.till_report r where r.restaurant_id = of_restaurant and r.status = 'RUNNING'
    ) then
        perform platform.refuse(409, 'CHECK_UNDER_WAY.till');
    end if;

    insert into ordering.till_check (restaurant_id, phone) values (of_restaurant, phone)
    returning id into check_id;
    perform iiko_import.set_order_terms_wanted(of_restaurant, true);
    perform platform.publish('till_check_due', jsonb_build_object('till_check_id', check_id));
    perform platform.record_action('UPDATE', 'restaurant.restaurant', of_restaurant::text, jsonb_build_object(
        'till_check', jsonb_build_object('before', null, 'after', check_id)
    ));
    return check_id;
end;
$$;

comment on function ordering.start_till_check is
'Asks for a restaurant''s order and payment types, and then for test orders. Ordering need not be on.';

grant execute on function ordering.start_till_check to vitrina_staff;
