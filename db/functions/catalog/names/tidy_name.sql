create function catalog.tidy_name(typed text)
returns text
language plpgsql immutable strict
as $$
declare
    name text := regexp_replace(typed, '[\u00ad\u200b\ufeff]', '', 'g');
begin
    name := btrim(regexp_replace(name, '[[:space:][:cntrl:]\u00a0\u202f]+', ' ', 'g'));
    name := catalog.lower_capitals(name);
    name := regexp_replace(name, '(\d) ?(?:гр\M\.?|г\.(?= \())', '\1 г', 'g');
    name := regexp_replace(name, '(\d)(см|мл|л|кг|г|шт)\M', '\1 \2', 'g');
    name := regexp_replace(name, '([а-яё]{2}\.|[[:alpha:]],)(?=[а-яё]{3})', '\1 ', 'g');
    return coalesce(nullif(name, ''), typed);
end;
$$;

comment on function catalog.tidy_name is
'A name on one line, without words in capitals, and spaced as in print.';

grant execute on function catalog.tidy_name to vitrina_admin;
