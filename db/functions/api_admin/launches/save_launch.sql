create function api_admin.save_launch(
    fields launch.launch_fields_json, launch_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(fields, launch_id, version)) then catalog.kept_save_reply()
        else platform.keep_reply(launch.save(launch_id, version, fields))
    end;
$$;

comment on function api_admin.save_launch is
'Adds a launch as a draft, or sets the given fields of one at its version. A time without an offset is by '
'the clock that most restaurants keep.';

grant execute on function api_admin.save_launch to vitrina_admin;
