create view api_admin.tags with (security_invoker) as
select
    t.*,
    (
        select count(distinct u.product_id) from catalog.product_tag as u
        where u.tag_id = t.id
    ) as product_count
from catalog.tag as t
where platform.require('catalog.read')
order by t.id;

comment on view api_admin.tags is 'The tags, and how many products have each.';

create function api_admin.save_tag(
    fields catalog.tag_fields_json, tag_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once('catalog.tag', 'catalog.tag_fields', tag_id, version, fields);
$$;

comment on function api_admin.save_tag is 'Adds a tag, or sets the given fields of one at its version.';

create function api_admin.delete_tag(tag_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.tag', tag_id, version);
$$;

comment on function api_admin.delete_tag is 'Deletes a tag at its version.';

grant select on api_admin.tags to vitrina_admin;
grant execute on function api_admin.save_tag, api_admin.delete_tag to vitrina_admin;
