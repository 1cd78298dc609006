create view api_admin.attribute_values with (security_invoker) as
select
    a.*,
    (
        select count(distinct u.product_id) from catalog.product_attribute_value as u
        where u.attribute_value_id = a.id
    ) as product_count
from catalog.attribute_value as a
where platform.require('catalog.read')
order by a.id;

comment on view api_admin.attribute_values is 'The attributes'' values, and how many products have each.';

create function api_admin.save_attribute_value(
    fields catalog.attribute_value_fields_json, attribute_value_id bigint default null,
    version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.attribute_value', 'catalog.attribute_value_fields', attribute_value_id, version, fields
    );
$$;

comment on function api_admin.save_attribute_value is
'Adds a value of an attribute, or sets the given fields of one at its version.';

create function api_admin.delete_attribute_value(attribute_value_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.attribute_value', attribute_value_id, version);
$$;

comment on function api_admin.delete_attribute_value is 'Deletes a value of an attribute at its version.';

create function api_admin.reorder_attribute_values(ids bigint[], previous_ids bigint[])
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_entries('catalog.attribute_value', ids, previous_ids, 'attribute_id');
$$;

comment on function api_admin.reorder_attribute_values is
'Puts one whole list in this order. "previous_ids" is the order as read.';

grant select on api_admin.attribute_values to vitrina_admin;
grant execute on function
api_admin.save_attribute_value, api_admin.delete_attribute_value, api_admin.reorder_attribute_values
to vitrina_admin;
