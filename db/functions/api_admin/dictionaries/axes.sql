create view api_admin.axes with (security_invoker) as
select * from catalog.variant_axis
where platform.require('catalog.read')
order by id;

comment on view api_admin.axes is 'What variants differ by, such as size.';

create function api_admin.save_axis(
    fields catalog.variant_axis_fields_json, axis_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.variant_axis', 'catalog.variant_axis_fields', axis_id, version, fields
    );
$$;

comment on function api_admin.save_axis is 'Adds an axis, or sets the given fields of one at its version.';

create function api_admin.delete_axis(axis_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.variant_axis', axis_id, version);
$$;

comment on function api_admin.delete_axis is 'Deletes an axis at its version.';

create function api_admin.reorder_axes(ids bigint[], previous_ids bigint[])
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_entries('catalog.variant_axis', ids, previous_ids);
$$;

comment on function api_admin.reorder_axes is
'Puts one whole list in this order. "previous_ids" is the order as read.';

grant select on api_admin.axes to vitrina_admin;
grant execute on function api_admin.save_axis, api_admin.delete_axis, api_admin.reorder_axes to vitrina_admin;
