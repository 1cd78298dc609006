create function notification.read_language(typed text)
returns text
language plpgsql stable
as $$
declare
    clean text := substring(lower(btrim(typed)) from '^(ru|en)(?:[-_][a-z]{2})?$');
begin
    perform platform.invalid('language', 'INVALID_VALUE.language') where clean is null;
    return clean;
end;
$$;

comment on function notification.read_language is 'ru or en, also from a browser''s "ru-RU".';

grant execute on function notification.read_language to vitrina_staff;
