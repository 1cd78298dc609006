create function platform.set_setting(setting_key text, new_value text)
returns text
language plpgsql security definer
set search_path = ''
as $$
declare
    definition platform.setting_definition;
    typed text := lower(btrim(new_value));
begin
    select * into definition from platform.setting_definition d
    where d.key = replace(lower(btrim(setting_key)), '-', '_');
    if not found then
        raise sqlstate 'PT404' using message = 'UNKNOWN_SETTING key',
            detail = format('There is no setting "%s".', setting_key),
            hint = 'The settings are: '
                || (select string_agg(d.key, ', ') from platform.setting_definition d) || '.';
    end if;

    if definition.type = 'url' then
        typed := rtrim(btrim(new_value), '/') || '/';
    end if;
    if platform.is_valid_setting(definition, typed) is not true then
        raise sqlstate 'PT422' using message = 'INVALID_SETTING value',
            detail = format('%s cannot be "%s".', definition.key, new_value),
            hint = format(case definition.type
                when 'boolean' then 'Use true or false.'
                when 'url' then 'Use an address such as https://cdn.example.com/public/.'
                when 'prefixes' then 'List the numbers'' first digits, such as +79, +375.'
                when 'choice' then 'Use %s or %s.'
                when 'interval' then 'Use a duration with its unit, from %s to %s.'
                else 'Use a value from %s to %s.'
            end, definition.allowed[1], definition.allowed[2]);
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
