create function franchise.create_legal_entity(owner_id bigint, fields jsonb)
returns bigint
language sql
return platform.write_row(
    'franchise.legal_entity', null,
    jsonb_build_object('franchisee_id', platform.visible('franchise.franchisee', owner_id))
    || platform.check_fields('franchise.legal_entity_fields', fields)
);

comment on function franchise.create_legal_entity is 'Adds a legal entity to a franchisee.';

grant execute on function franchise.create_legal_entity to vitrina_staff;
