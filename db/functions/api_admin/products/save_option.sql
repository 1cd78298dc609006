create function api_admin.save_option(
    fields catalog.option_fields_json, option_id bigint default null, version integer default null
)
returns catalog.saved_option
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(fields, option_id, version))
            then jsonb_populate_record(null::catalog.saved_option, platform.kept_reply())
        else platform.keep_reply(catalog.save_option(option_id, version, fields))
    end;
$$;

comment on function api_admin.save_option is
'Adds an option, or sets the given fields of one at its version. "modifier_ids" replaces its bindings, '
'and "lost_in" lists the restaurants that lose the option by that.';

grant execute on function api_admin.save_option to vitrina_admin;
