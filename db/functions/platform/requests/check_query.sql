create function platform.check_query(endpoint text, parameters text[])
returns void
language plpgsql stable
as $$
declare
    is_anonymous boolean := current_setting('role') = 'vitrina_anon';
    is_menus boolean := endpoint = 'menu_snapshots';
    -- What is cheap is listed, since PostgreSQL also takes a name such as to_jsonb for the whole row.
    cheap constant text := 'restaurant|revision|etag|built_at';
    refused record;
begin
    if is_anonymous and (cardinality(parameters) > 20 or 40 < (
        select sum(1 + regexp_count(parameter, ',|->')) from unnest(parameters) parameter
        where parameter ~ '^(select|order|(not\.)?(and|or))='
    )) then
        perform platform.refuse(400, 'INVALID_QUERY.too_many_terms');
    end if;

    -- A pattern's group is the field at fault. Each errs on the side of refusing.
    select substring(reading from pattern) as field, reason into refused
    from (
        values
        -- Their cost grows with a power of the text's length, so a short one can outlast any timeout.
        (true, '(\w*)[=.](?:not\.)?i?match[.(].*(?:\\[1-9]|\(\?[=!<])', 'INVALID_QUERY.pattern_lookaround'),
        -- PostgreSQL takes 33 in a row for an internal error.
        (true, '(\w*)[=.](?:not\.)?\w*fts[.(](?:[^!-]*[!-]){21}', 'INVALID_QUERY.negations'),
        -- Such a cast would tell what the database holds.
        (true, '(?i)^select=.*\m(\w+)[^,]*::[ _]*reg', 'INVALID_QUERY.cast'),
        -- A counted repeat is compiled as that many copies, and nested ones multiply.
        (is_anonymous, '(\w*)[=.](?:not\.)?i?match[.(](?:.{101}|.*\{.*\{|.*\{[^}]*\d\d)',
            'INVALID_QUERY.pattern_repeats'),
        (is_anonymous, '(\w*)[=.](?:not\.)?\w*(?:like|fts)[.(].{150}.{151}',
            'INVALID_QUERY.pattern_length'),
        (is_menus, format('^(?!(?:%s|select|order|limit|offset|(?:not\.)?(?:and|or))=)(\w*).*=', cheap),
            'INVALID_QUERY.menu_filter'),
        (is_menus, format('^(?:not\.)?(?:and|or)=.*[(,](?! *(?:%s|and|or|not)\M)(\w*)[^(),]*\.', cheap),
            'INVALID_QUERY.menu_filter'),
        (is_menus, format('^order=(?:.*,)?(?!(?:%s)\M)(\w*)', cheap),
            'INVALID_QUERY.menu_order'),
        (is_menus, format('^select=(?:.*,)?(?!\*|(?:\w+:)?(?:%s|payload)(?:$|,|::|->))(\w*).', cheap),
            'INVALID_QUERY.menu_select'),
        -- Each mention parses every menu again, and so does a cast.
        (is_menus, '^select=.*(?:(payload)|\*)(?:[^,]*::|.*(?:payload|\*))',
            'INVALID_QUERY.menu_twice')
    ) rule (applies, pattern, reason)
    -- PostgREST drops a backslash in quoted text, so both readings are tried.
    cross join unnest(parameters) parameter, unnest(array[parameter, replace(parameter, '\', '')]) reading
    where applies and reading ~ pattern limit 1;
    if found then
        perform platform.refuse(400, refused.reason, nullif(left(refused.field, 63), ''));
    end if;
end;
$$;

comment on function platform.check_query is 'Refuses a query that is too costly to run, or unsafe.';
