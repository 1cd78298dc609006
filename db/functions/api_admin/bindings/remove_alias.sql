create function api_admin.remove_alias(alias_id bigint)
returns setof catalog.losing_restaurant
language sql
as $$
    select platform.require('catalog.write');
    select * from catalog.name_losing_restaurants(
        catalog.remove_alias(platform.visible('catalog.variant_alias', alias_id))
    );
$$;

comment on function api_admin.remove_alias is
'Removes one of a variant''s aliases, and lists the restaurants that lose the dish by it.';

grant execute on function api_admin.remove_alias to vitrina_admin;
