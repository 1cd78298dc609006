create function platform.clean_setting(type text, typed text)
returns text
language sql stable
return case
    when type = 'url' then rtrim(typed, '/') || '/'
    when type = 'site' and typed in ('', '/') then '/'
    when type = 'site'
        then concat(
            lower(coalesce(substring(typed from '^\w+://'), 'https://')),
            lower(substring(typed from '^(?:\w+://)?([^/]*)')),
            rtrim(substring(typed from '^(?:\w+://)?[^/]*(.*)'), '/'), '/'
        )
    when type = 'text' then btrim(regexp_replace(typed, '[[:space:][:cntrl:]]+', ' ', 'g'))
    when type in ('color', 'light_color')
        then '#' || regexp_replace(ltrim(lower(typed), '#'), '^(.)(.)(.)$', '\1\1\2\2\3\3')
    when type = 'phone' then coalesce(platform.parse_phone(typed), typed)
    else lower(typed)
end;

comment on function platform.clean_setting is 'A setting as people type it, in the form that is stored.';
