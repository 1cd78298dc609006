create function platform.setting_value(setting_key text)
returns text
language plpgsql stable
as $$
declare
    found_value text;
begin
    select s.value into strict found_value
    from platform.current_settings s where s.key = setting_key;
    return found_value;
end;
$$;

comment on function platform.setting_value is 'The value in force for one setting.';

grant execute on function platform.setting_value to vitrina_staff;
