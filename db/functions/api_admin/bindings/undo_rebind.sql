create function api_admin.undo_rebind(rebinding_id bigint)
returns setof catalog.losing_restaurant
language sql
as $$
    select platform.require('catalog.write');
    select * from catalog.name_losing_restaurants(
        catalog.undo_rebind(platform.visible('catalog.rebinding', rebinding_id))
    );
$$;

comment on function api_admin.undo_rebind is
'Takes back the latest rebind of a variant or option, and lists the restaurants that lose it by that.';

grant execute on function api_admin.undo_rebind to vitrina_admin;
