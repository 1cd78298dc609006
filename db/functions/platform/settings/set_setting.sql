create function platform.set_setting(setting_key text, new_value text)
returns text
language plpgsql security definer
set search_path = ''
as $$
declare
    definition platform.setting_definition;
    typed text;
begin
    select * into definition from platform.setting_definition d
    where d.key = replace(lower(btrim(setting_key)), '-', '_');
    if not found then
        perform platform.refuse(404, 'UNKNOWN_SETTING.key', 'key', jsonb_build_object(
            'key', setting_key,
            'settings', (select string_agg(d.key, ', ') from platform.setting_definition d)
        ));
    end if;

    typed := platform.clean_setting(definition.type, btrim(new_value));
    if platform.is_valid_setting(definition, typed) is not true then
        perform platform.invalid('value', 'INVALID_SETTING.' || definition.type, jsonb_build_object(
            'key', definition.key, 'value', new_value,
            'first', definition.allowed[1], 'last', definition.allowed[2]
        ));
    end if;

    if definition.type = 'boolean' then
        typed := typed::boolean::text;
    end if;
    insert into platform.setting (key, value) values (definition.key, typed)
    on conflict (key) do update set value = excluded.value;
    perform platform.publish('setting_changed', jsonb_build_object('key', definition.key));
    return typed;
end;
$$;

comment on function platform.set_setting is 'Changes a setting, or says which values it takes.';

grant execute on function platform.set_setting to vitrina_admin;
