create function customer.merge_imported_fields(guest customer.customer, imported customer.customer)
returns customer.customer
language sql stable
as $$
    select jsonb_populate_record(guest, jsonb_strip_nulls(jsonb_build_object(
        'name', imported.name, 'email', imported.email, 'birthday', imported.birthday,
        'created_at', least(guest.created_at, imported.created_at)
    )) - guest.edited_fields);
$$;

comment on function customer.merge_imported_fields is
'A guest after an import, which neither clears a field nor touches one that the guest has edited.';
