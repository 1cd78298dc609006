create function ordering.cancel_as_staff(of_order bigint, reason text)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if ordering.cancel_order(of_order, 'STAFF', ordering.read_text('reason', reason, true, 200)) then
        -- The reason may name the guest, and the log could never forget it.
        perform platform.record_action(
            'UPDATE', 'restaurant.restaurant', o.restaurant_id::text,
            jsonb_build_object('cancelled_order', jsonb_build_object('before', null, 'after', o.id))
        )
        from ordering."order" o where o.id = of_order;
    end if;
end;
$$;

comment on function ordering.cancel_as_staff is 'Cancels an order for a reason, and audits that.';

grant execute on function ordering.cancel_as_staff to vitrina_staff;
