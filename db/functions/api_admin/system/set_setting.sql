create function api_admin.set_setting(key text, value text, version integer default null)
returns text
language sql
as $$
    select platform.require('settings.write');
    select platform.guard_version(
        'platform.setting', jsonb_build_object('key', replace(lower(btrim(key)), '-', '_')), version
    );
    select platform.set_setting(key, value);
$$;

comment on function api_admin.set_setting is 'Changes a setting, and returns the value as stored.';

grant execute on function api_admin.set_setting to vitrina_admin;
