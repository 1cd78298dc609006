create function update_legal_entity(
    legal_entity_id bigint, version integer, changes franchise.legal_entity_fields_json
)
returns void
language sql
as $$
    select platform.require('legal_entity.write');
    select platform.write_row(
        'franchise.legal_entity',
        platform.lock_at_version('franchise.legal_entity', legal_entity_id, version),
        platform.check_fields('franchise.legal_entity_fields', changes)
    );
$$;

comment on function update_legal_entity is 'Sets the fields given, at its version. Null clears one.';

grant execute on function update_legal_entity to vitrina_staff;
