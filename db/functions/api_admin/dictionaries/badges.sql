create view api_admin.badges with (security_invoker) as
select
    b.*,
    (
        select count(distinct u.product_id) from catalog.product_badge as u
        where u.badge_id = b.id
    ) as product_count
from catalog.badge as b
where platform.require('catalog.read')
order by b.id;

comment on view api_admin.badges is 'The badges, and how many products have each.';

create function api_admin.save_badge(
    fields catalog.badge_fields_json, badge_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once('catalog.badge', 'catalog.badge_fields', badge_id, version, fields);
$$;

comment on function api_admin.save_badge is 'Adds a badge, or sets the given fields of one at its version.';

create function api_admin.delete_badge(badge_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.badge', badge_id, version);
$$;

comment on function api_admin.delete_badge is 'Deletes a badge at its version.';

create function api_admin.reorder_badges(ids bigint[], previous_ids bigint[])
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_entries('catalog.badge', ids, previous_ids);
$$;

comment on function api_admin.reorder_badges is
'Puts one whole list in this order. "previous_ids" is the order as read.';

grant select on api_admin.badges to vitrina_admin;
grant execute on function
api_admin.save_badge, api_admin.delete_badge, api_admin.reorder_badges
to vitrina_admin;
