create function api_admin.save_category(
    fields catalog.category_fields_json, category_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(fields, category_id, version)) then catalog.kept_save_reply()
        else platform.keep_reply(catalog.save_category(category_id, version, fields))
    end;
$$;

comment on function api_admin.save_category is
'Adds a category, or sets the given fields of one at its version. It gets a new grid unless given one.';

grant execute on function api_admin.save_category to vitrina_admin;
