create function platform.check_anonymous_query(query text)
returns void
language plpgsql stable
as $$
declare
    lists text;
    refused record;
begin
    if query = '' then
        return;
    end if;
    -- These are counted first, as reading a query of a thousand terms is costly in itself.
    if regexp_count(query, '[&;]') < 20 then
        select coalesce(string_agg(platform.percent_decode(pair[2]), ','), '') into lists
        from regexp_matches(query, '([^&;=]+)=([^&;]*)', 'g') pair
        where platform.percent_decode(pair[1]) ~ '^(select|order|(not\.)?(and|or))$';
    end if;
    if lists is null or regexp_count(lists, ',|->') >= 40 then
        raise sqlstate 'PT400' using message = 'INVALID_QUERY', detail = 'A query takes at most 20 '
            'parameters, and 40 terms in "select", "order", "and" and "or" together.';
    end if;
    -- Each mention parses every menu again, and so does a cast.
    if lists ~ '\mpayload\M([^,]*::|.*\mpayload\M)' then
        raise sqlstate 'PT400' using message = 'INVALID_QUERY payload',
            detail = 'A whole menu can be selected only once, and not cast.';
    end if;

    select f.name, problem into refused
    from platform.query_terms(query) term
    cross join lateral (select substring(term.field from '\w{1,63}')) f (name)
    cross join lateral (
        select case
            when f.name = 'payload' then 'A whole menu can be selected, but not filtered or ordered by.'
            -- A counted repeat is compiled as that many copies, and nested ones multiply.
            when term.operator ~ 'match$'
                and (length(term.operand) > 100 or term.operand ~ '\{.*\{|\{[^}]*\d\d')
                then 'A pattern takes at most 100 characters, and one counted repeat of up to 9.'
            when term.operator ~ 'like$|fts$' and length(term.operand) > 300
                then 'A pattern or a text search takes at most 300 characters.'
        end
    ) p (problem)
    where problem is not null limit 1;
    if found then
        raise sqlstate 'PT400' using detail = refused.problem,
            message = concat_ws(' ', 'INVALID_QUERY', refused.name);
    end if;
end;
$$;

comment on function platform.check_anonymous_query is
'Refuses a query that is too costly to run for anyone who asks.';
