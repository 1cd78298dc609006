create function api_admin.remove_alias(alias_id bigint)
returns table (restaurant_id bigint, restaurant_name text)
language sql
as $$
    select platform.require('catalog.write');
    select lost.id, r.name
    from unnest(catalog.remove_alias(platform.visible('catalog.variant_alias', alias_id))) lost (id)
    left join restaurant.restaurant r on r.id = lost.id
    order by lost.id;
$$;

comment on function api_admin.remove_alias is
'Removes one of a variant''s aliases, and lists the restaurants that lose the dish by it.';

grant execute on function api_admin.remove_alias to vitrina_admin;
