create function api_admin.remove_alias(alias_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select platform.visible('catalog.variant_alias', alias_id);
    delete from catalog.variant_alias a where a.id = alias_id;
$$;

comment on function api_admin.remove_alias is 'Removes one of a variant''s aliases.';

grant execute on function api_admin.remove_alias to vitrina_admin;
