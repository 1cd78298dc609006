create function api_admin.save_preset(
    name text, width integer, height integer, fit text, min_width integer, min_height integer,
    version integer default null
)
returns void
language plpgsql
as $$
begin
    perform platform.require('settings.write');
    if not platform.is_repeat(row(name, width, height, fit, min_width, min_height, version)) then
        perform platform.guard_version('media.preset', jsonb_build_object('name', name), version);
        perform media.save_preset(
            (name, width, height, lower(fit), min_width, min_height, null, null)::media.preset
        );
    end if;
end;
$$;

comment on function api_admin.save_preset is
'Adds or changes a preset. Old renditions serve until the new are made.';

grant execute on function api_admin.save_preset to vitrina_admin;
