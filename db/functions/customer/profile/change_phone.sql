create function customer.change_phone(typed_phone text, typed_code text)
returns jsonb
language plpgsql
as $$
declare
    guest_id bigint := customer.current_guest_id();
    mobile text := customer.read_phone(typed_phone);
    guest customer.customer;
    refusal jsonb;
begin
    if exists (select from customer.customer c where (c.id, c.phone) = (guest_id, mobile)) then
        perform platform.invalid('phone', 'SAME_PHONE.already_yours');
    end if;
    -- No import may run meanwhile, as for a deletion.
    perform pg_advisory_xact_lock_shared(hashtextextended('guest deletion', 0));
    -- Not 401, which a client would answer with a new token and the same wrong code.
    refusal := customer.spend_code(mobile, typed_code, 422);
    if refusal is not null then
        return refusal;
    end if;

    guest := customer.lock_current_guest();
    perform customer.refuse_blocked(guest_id);
    -- Only the phone's holder learns this, and being raised it leaves them the code to sign in with.
    if exists (select from customer.customer c where c.phone = mobile) then
        perform platform.refuse(409, 'PHONE_TAKEN.other_account', 'phone');
    end if;
    perform customer.leave_phone(guest);
    update customer.customer c set phone = mobile where c.id = guest_id;
    delete from customer.session s where s.customer_id = guest_id and s.id <> customer.session_id();
    perform platform.publish('phone_changed', jsonb_build_object('customer_id', guest_id), 'urgent_events');
    return jsonb_build_object('phone', mobile);
end;
$$;

comment on function customer.change_phone is
'Gives the signed-in guest a phone that they have proved with a code.';
