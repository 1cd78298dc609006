create function api_admin.create_legal_entity(franchisee_id bigint, fields franchise.legal_entity_fields_json)
returns bigint
language sql
as $$
    select platform.require('legal_entity.write');
    select case
        when platform.is_repeat(row(franchisee_id, fields)) then platform.kept_reply()::bigint
        else platform.keep_reply(franchise.create_legal_entity(franchisee_id, fields))
    end;
$$;

comment on function api_admin.create_legal_entity is 'Adds a legal entity, and returns its id.';

grant execute on function api_admin.create_legal_entity to vitrina_admin;
