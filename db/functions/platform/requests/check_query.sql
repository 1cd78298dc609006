create function platform.check_query(api text, path text, query text)
returns void
language plpgsql stable
as $$
declare
    name text := substring(path from '[^/]*$');
    row_type oid := coalesce(
        (select c.reltype from pg_class c where (c.relname, c.relnamespace) = (name, to_regnamespace(api))),
        (
            select p.prorettype from pg_proc p
            where (p.proname, p.pronamespace) = (name, to_regnamespace(api))
                and p.prorettype <> 'void'::regtype
            limit 1
        )
    );
    refused record;
begin
    select f.name, problem into refused
    from platform.query_terms(query) term
    cross join lateral (select btrim(split_part(term.field, '->', 1), ' "')) f (name)
    left join pg_attribute a on a.attname = f.name
        and a.attrelid = (select t.typrelid from pg_type t where t.oid = row_type)
    cross join platform.term_problem(
        case
            when term.field ~ '->>[^>]*$' then 'text'::regtype
            when term.field ~ '->' and a.atttypid <> 'json'::regtype then 'jsonb'::regtype
            else a.atttypid::regtype
        end, term.operator, term.operand, term.is_list
    ) problem
    where problem is not null limit 1;
    if found then
        raise sqlstate 'PT400' using detail = refused.problem,
            message = concat_ws(' ', 'INVALID_QUERY', substring(refused.name from '^\w{1,63}$'));
    end if;
end;
$$;

comment on function platform.check_query is 'Refuses a query with a term that cannot be run, by its field.';
