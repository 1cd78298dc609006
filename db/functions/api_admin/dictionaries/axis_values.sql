create view api_admin.axis_values with (security_invoker) as
select
    v.*,
    (
        select count(distinct u.product_id) from catalog.product_variant as u
        where u.variant_option_id = v.id
    ) as product_count
from catalog.variant_option as v
where platform.require('catalog.read')
order by v.id;

comment on view api_admin.axis_values is 'The values of the axes, and how many products use each.';

create function api_admin.save_axis_value(
    fields catalog.variant_option_fields_json, axis_value_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.variant_option', 'catalog.variant_option_fields', axis_value_id, version, fields
    );
$$;

comment on function api_admin.save_axis_value is
'Adds a value of an axis, or sets the given fields of one at its version.';

create function api_admin.delete_axis_value(axis_value_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.variant_option', axis_value_id, version);
$$;

comment on function api_admin.delete_axis_value is 'Deletes a value of an axis at its version.';

create function api_admin.reorder_axis_values(ids bigint[], previous_ids bigint[])
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_entries('catalog.variant_option', ids, previous_ids, 'axis_id');
$$;

comment on function api_admin.reorder_axis_values is
'Puts one whole list in this order. "previous_ids" is the order as read.';

grant select on api_admin.axis_values to vitrina_admin;
grant execute on function
api_admin.save_axis_value, api_admin.delete_axis_value, api_admin.reorder_axis_values
to vitrina_admin;
