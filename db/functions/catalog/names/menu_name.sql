create function catalog.menu_name(till_name text)
returns text
language sql immutable
as $$
    -- A word such as "iPhone" is meant so, and Georgian has no capital to start with.
    select case when name ~ '^[[:lower:]]+(?![[:alpha:]])' and name !~ '^[\u10d0-\u10ff]'
        then upper(left(name, 1)) || substr(name, 2) else name end
    -- Tills sort their buttons by such marks as "m_", "01_" and "!!".
    from catalog.tidy_name(
        regexp_replace(till_name, '^(([[:lower:]]{1,3}_|[[:upper:]]_|\d{1,3}_|[_!])\s*)+(?=[^\s_!])', '')
    ) name;
$$;

comment on function catalog.menu_name is
'A till''s name as a menu prints it: "m_СУП ДНЯ" is "Суп дня".';

grant execute on function catalog.menu_name to vitrina_admin;
