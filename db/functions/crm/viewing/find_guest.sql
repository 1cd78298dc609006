create function crm.find_guest(typed_phone text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    guest_id bigint := (select c.id from customer.customer c where c.phone = mobile and crm.is_own_guest(c));
begin
    perform crm.audit('FIND', guest_id);
    return jsonb_build_object(
        'phone', mobile, 'guest_id', guest_id,
        'block', case when guest_id is not null or platform.is_in_scope(null) then crm.shown_block(mobile) end
    );
end;
$$;

comment on function crm.find_guest is
'Whose phone this is. To a franchisee, a guest who is not its own looks like no guest at all.';

grant execute on function crm.find_guest to vitrina_staff;
