create view api_admin.restaurant_groups with (security_invoker) as
select
    g.*,
    (
        select count(*) from catalog.product as p
        where g.id = any(p.only_in_group_ids || p.hidden_in_group_ids)
    ) as product_count
from catalog.restaurant_group as g
where platform.require('catalog.read')
order by g.id;

comment on view api_admin.restaurant_groups is 'The groups of restaurants, and how many products name each.';

create function api_admin.save_restaurant_group(
    fields catalog.restaurant_group_fields_json, group_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(fields, group_id, version)) then catalog.kept_save_reply()
        else platform.keep_reply(catalog.save_restaurant_group(group_id, version, fields))
    end;
$$;

comment on function api_admin.save_restaurant_group is
'Adds a group of restaurants, or sets the given fields of one at its version.';

create function api_admin.delete_restaurant_group(group_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.restaurant_group', group_id, version);
$$;

comment on function api_admin.delete_restaurant_group is 'Deletes a group that no product names.';

grant select on api_admin.restaurant_groups to vitrina_admin;
grant execute on function api_admin.save_restaurant_group, api_admin.delete_restaurant_group to vitrina_admin;
