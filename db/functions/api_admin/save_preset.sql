create function api_admin.save_preset(
    name text, width integer, height integer, fit text, min_width integer, min_height integer
)
returns void
language sql
as $$
    select platform.require('settings.write');
    select media.save_preset((name, width, height, lower(fit), min_width, min_height)::media.preset);
$$;

comment on function api_admin.save_preset is
'Adds or changes a preset. Old renditions serve until the new are made.';

grant execute on function api_admin.save_preset to vitrina_admin;
