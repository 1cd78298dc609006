create function platform.query_terms(query text)
returns table (field text, operator text, operand text, is_list boolean)
language plpgsql immutable
as $$
declare
    parameter record;
    test text := '(?:not\.)?([a-z]+)(\(\w+\))?\.';
begin
    for parameter in
        select platform.percent_decode(pair[1]) as key, platform.percent_decode(pair[2]) as value
        from regexp_matches(replace(query, '+', ' '), '([^&;=]+)=([^&;]*)', 'g') pair
    loop
        if parameter.key = 'order' then
            return query select split_part(term, '.', 1), 'order', null, false
            from string_to_table(parameter.value, ',') term;
        elsif parameter.key = 'select' then
            return query select m[1], 'cast', m[2], false
            from regexp_matches(parameter.value, '(\w{0,63})"?::(\w+)', 'g') m;
        elsif parameter.key ~ '^(not\.)?(and|or)$' then
            return query
            select m[1], m[2], coalesce(regexp_replace(m[4], '\\(.)', '\1', 'g'), m[5]), m[3] is not null
            from regexp_matches(
                parameter.value, '([^(),.]+)\.' || test || '(?:"((?:[^"\\]|\\.)*)"|(\{[^{}]*\}|[^,)]*))', 'g'
            ) m;
        else
            return query select parameter.key, m[1], m[3], m[2] is not null
            from regexp_matches(parameter.value, '^' || test || '(.*)') m;
        end if;
    end loop;
end;
$$;

comment on function platform.query_terms is
'The filters, order and casts of a PostgREST query. What does not parse is left for PostgREST to refuse.';
