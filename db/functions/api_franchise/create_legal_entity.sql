create function api_franchise.create_legal_entity(fields franchise.legal_entity_fields_json)
returns bigint
language sql
as $$
    select platform.require('legal_entity.write');
    select franchise.create_legal_entity(platform.context('scope')::bigint, fields);
$$;

comment on function api_franchise.create_legal_entity is 'Adds a legal entity, and returns its id.';

grant execute on function api_franchise.create_legal_entity to vitrina_franchise;
