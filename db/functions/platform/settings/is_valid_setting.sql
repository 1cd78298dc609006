create function platform.is_valid_setting(definition platform.setting_definition, typed text)
returns boolean
language plpgsql stable
as $$
begin
    return case definition.type
        when 'choice' then typed = any(definition.allowed)
        when 'url' then typed ~ '^(https?://[^/]|/(?!/))[[:graph:]]*/$'
        when 'site' then typed ~ '^(https?://[[:alnum:]][[:alnum:].-]*(:\d+)?(/[\w.~%-]+)*)?/$'
        when 'text' then length(typed)
            between definition.allowed[1]::integer and definition.allowed[2]::integer
        when 'picture' then typed ~ '^(\d{1,18})?$'
        when 'color' then typed ~ '^#[0-9a-f]{6}$'
        -- On a darker page the site's grey text would have a contrast under 4.5.
        when 'light_color' then typed ~ '^#[0-9a-f]{6}$' and platform.contrast(typed, '#6f6055') >= 4.5
        when 'phone' then typed = '' or typed = platform.parse_phone(typed)
        when 'email' then typed = '' or platform.is_email(typed)
        when 'prefixes' then typed ~ '^\+?[1-9][0-9]*([,; ]+\+?[1-9][0-9]*)*$'
        when 'boolean' then typed::boolean is not null
        when 'integer' then typed::integer
            between definition.allowed[1]::integer and definition.allowed[2]::integer
        when 'time' then typed ~ '^\d\d?:\d\d$' and typed::time <= definition.allowed[2]::time
        -- Without a unit PostgreSQL would read "3" as seconds, where days may have been meant.
        when 'interval' then typed ~ '[a-z]' and typed::interval
            between definition.allowed[1]::interval and definition.allowed[2]::interval
    end;
exception when data_exception then
    return false;
end;
$$;

comment on function platform.is_valid_setting is 'Whether a value has the type and range needed.';
