create function api_guest.save_address(address jsonb, label text default null, address_id bigint default null)
returns api_guest.addresses
language plpgsql security definer
set search_path = ''
as $$
declare
    saved_id bigint := customer.save_address(
        ordering.read_portable_address(address), ordering.read_text('label', label, false, 40), address_id
    );
begin
    return (select a from api_guest.addresses a where a.id = saved_id);
end;
$$;

comment on function api_guest.save_address is
'Saves an address, or replaces the one with this id. The same house and flat are never saved twice.';

grant execute on function api_guest.save_address to vitrina_guest;
