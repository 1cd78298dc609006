create view api_admin.attributes with (security_invoker) as
select * from catalog.attribute
where platform.require('catalog.read')
order by id;

comment on view api_admin.attributes is 'The attributes that products may have values of.';

create function api_admin.save_attribute(
    fields catalog.attribute_fields_json, attribute_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.attribute', 'catalog.attribute_fields', attribute_id, version, fields
    );
$$;

comment on function api_admin.save_attribute is
'Adds an attribute, or sets the given fields of one at its version.';

create function api_admin.delete_attribute(attribute_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.attribute', attribute_id, version);
$$;

comment on function api_admin.delete_attribute is 'Deletes an attribute at its version.';

create function api_admin.reorder_attributes(ids bigint[], previous_ids bigint[])
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.reorder_entries('catalog.attribute', ids, previous_ids);
$$;

comment on function api_admin.reorder_attributes is
'Puts one whole list in this order. "previous_ids" is the order as read.';

grant select on api_admin.attributes to vitrina_admin;
grant execute on function
api_admin.save_attribute, api_admin.delete_attribute, api_admin.reorder_attributes
to vitrina_admin;
