create function ordering.configure(of_restaurant bigint, changes jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    fields jsonb := platform.check_fields('ordering.setting_fields', changes);
    wanted ordering.restaurant_setting := jsonb_populate_record(ordering.lock_setting(of_restaurant), fields);
begin
    perform platform.invalid(f.key, 'REQUIRED.boolean')
    from jsonb_each(fields) f where f.key ~ '^(is|offers|till|allows)_' and f.value = 'null';
    if not (wanted.offers_pickup or wanted.offers_courier) then
        perform platform.invalid('offers_pickup', 'INVALID_VALUE.no_service');
    end if;
    perform platform.invalid(c.field, 'INVALID_VALUE.order_type')
    from (values
        ('pickup_order_type_id', 'PICKUP', wanted.pickup_order_type_id),
        ('courier_order_type_id', 'COURIER', wanted.courier_order_type_id)
    ) c (field, service, id)
    where fields ? c.field and c.id is not null and not exists (
        select from iiko_import.order_type t
        where (t.restaurant_id, t.service, t.id) = (of_restaurant, c.service, c.id)
    );
    if fields ? 'payment_type_ids' and (
        wanted.payment_type_ids = '{}' or not wanted.payment_type_ids <@ array(
            select p.id from iiko_import.receipt_payment_type p where p.restaurant_id = of_restaurant
        )
    ) then
        perform platform.invalid('payment_type_ids', 'INVALID_VALUE.payment_types');
    end if;
    perform ordering.require_online_type(of_restaurant, (fields ->> 'online_payment_type_id')::uuid);
    perform platform.invalid('marketing_source_id', 'INVALID_VALUE.marketing_source')
    where fields ->> 'marketing_source_id' is not null and not exists (
        select from iiko_import.marketing_source m
        where (m.restaurant_id, m.id) = (of_restaurant, wanted.marketing_source_id)
    );
    perform ordering.check_slot_settings(wanted);

    update ordering.restaurant_setting s
    set is_enabled = wanted.is_enabled, offers_pickup = wanted.offers_pickup,
        offers_courier = wanted.offers_courier, hours = catalog.read_hours(wanted.hours),
        till_adds_fee = wanted.till_adds_fee, pickup_order_type_id = wanted.pickup_order_type_id,
        courier_order_type_id = wanted.courier_order_type_id, payment_type_ids = wanted.payment_type_ids,
        online_payment_type_id = wanted.online_payment_type_id,
        allows_test_payments = wanted.allows_test_payments,
        marketing_source_id = wanted.marketing_source_id, preorder_days = wanted.preorder_days,
        lead_minutes = wanted.lead_minutes, slot_cap = wanted.slot_cap
    where s.restaurant_id = of_restaurant;
    perform iiko_import.set_order_terms_wanted(of_restaurant, wanted.is_enabled);
end;
$$;

comment on function ordering.configure is 'Sets the given settings, and fetches iiko''s directories anew.';

grant execute on function ordering.configure to vitrina_staff;
