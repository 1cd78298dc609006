create function platform.term_problem(type_id regtype, operator text, operand text, is_list boolean)
returns text
language plpgsql stable
as $$
declare
    category text := (select t.typcategory from pg_type t where t.oid = type_id);
    -- A list has a level of escapes of its own, so there no backslash is taken for harmless.
    pattern text := case when is_list then replace(operand, '\', '') || operand
        else regexp_replace(operand, '\\[^1-9]', '_', 'g') end;
    is_fit boolean := case
        when operator = 'cast' then operand !~* '^_?reg'
        when operator ~ '^i?(like|match)$|fts$' then category = 'S'
        when operator in ('cs', 'cd') then category = 'A' or type_id = 'jsonb'::regtype
        when operator = 'ov' then category = 'A'
        when operator in ('sl', 'sr', 'nxl', 'nxr', 'adj') then category = 'R'
        else operator = 'is' or type_id <> 'json'::regtype
    end;
begin
    return case
        when not is_fit then format('"%s" does not fit the type of this field.', operator)
        -- Their cost grows with a power of the text's length, so a short one can outlast any timeout.
        when operator ~ 'match$' and pattern ~ '\\[1-9]|\(\?[=!<]'
            then 'A pattern cannot refer back or look around.'
        -- PostgreSQL takes 33 in a row for an internal error.
        when operator ~ 'fts$' and regexp_count(operand, '[!-]') > 20
            then 'A text search takes at most 20 negations.'
    end;
end;
$$;

comment on function platform.term_problem is
'Why a term of a query cannot be run, if PostgREST would answer it with 404 or 500.';
