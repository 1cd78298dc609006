create function customer.merge_imported_fields(guest customer.customer, imported customer.customer)
returns customer.customer
language plpgsql immutable
as $$
declare
    merged customer.customer := guest;
begin
    if 'name' <> all(guest.edited_fields) then
        merged.name := coalesce(imported.name, guest.name);
    end if;
    if 'email' <> all(guest.edited_fields) then
        merged.email := coalesce(imported.email, guest.email);
    end if;
    if 'birthday' <> all(guest.edited_fields) then
        merged.birthday := coalesce(imported.birthday, guest.birthday);
    end if;
    merged.created_at := least(guest.created_at, imported.created_at);
    return merged;
end;
$$;

comment on function customer.merge_imported_fields is
'A guest after an import, which neither clears a field nor touches one that the guest has edited.';
