create function crm.show_guest(guest_id bigint, page integer)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    guest customer.customer
        := (select c from customer.customer c where c.id = guest_id and crm.is_own_guest(c));
begin
    if guest.id is null then
        perform platform.refuse_absent(404, 'customer.customer', guest_id, 'guest_id');
    elsif page >= 1 is not true then
        perform platform.invalid('page', 'INVALID_VALUE.guest_page');
    end if;
    perform crm.audit('VIEW', guest.id);
    if guest.deleted_at is not null then
        return jsonb_build_object('id', guest.id, 'erased_at', guest.deleted_at);
    end if;
    return jsonb_build_object(
        'id', guest.id, 'erased_at', null, 'phone', guest.phone, 'name', guest.name,
        'block', crm.shown_block(guest.phone),
        'profile', case when platform.is_in_scope(null) then jsonb_build_object(
            'email', guest.email, 'birthday', guest.birthday, 'created_at', guest.created_at,
            'last_login_at', guest.last_login_at
        ) end,
        'allows_advertising', exists (
            select from customer.standing_consent s
            where s.customer_id = guest.id and s.kind = 'ADVERTISING_CONSENT'
        ),
        'consents', crm.shown_consents(guest.id), 'orders', crm.shown_orders(guest.id, page)
    ) || crm.shown_spending(guest);
end;
$$;

comment on function crm.show_guest is
'A guest with their spending, their consents and a page of their orders.';

grant execute on function crm.show_guest to vitrina_staff;
