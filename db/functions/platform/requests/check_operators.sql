create function platform.check_operators(api text, endpoint text, parameters text[])
returns void
language plpgsql stable
as $$
declare
    misfit record;
begin
    select field, operator into misfit
    from (
        select distinct m[1], m[2], m[3]
        from unnest(parameters) parameter, regexp_matches(
            parameter,
            '(?:^|[(,])[ "]*(\w+)"?(->[^=.,(]*)?[=.](?:not\.)?(i?like|i?match|\w*fts|cs|cd|ov|s[lr]|nx[lr]|adj)[.(]',
            'g'
        ) m
    ) f (field, json_path, operator)
    join pg_attribute a on a.attname = field and a.attrelid = coalesce(
        (select c.oid from pg_class c where (c.relname, c.relnamespace) = (endpoint, to_regnamespace(api))),
        (
            select max(t.typrelid) from pg_proc p join pg_type t on t.oid = p.prorettype
            where (p.proname, p.pronamespace) = (endpoint, to_regnamespace(api))
        )
    )
    join pg_type t on t.oid = a.atttypid
    where operator !~ case
        when t.typcategory = 'S' or json_path ~ '->>[^>]*$' then 'like|match|fts'
        when t.typname = 'jsonb' or json_path is not null then 'cs|cd'
        when t.typcategory = 'A' then 'cs|cd|ov'
        else '^$'
    end;
    if found then
        perform platform.refuse(
            400, 'INVALID_QUERY.operator', misfit.field, jsonb_build_object('operator', misfit.operator)
        );
    end if;
end;
$$;

comment on function platform.check_operators is
'Refuses a filter such as id=like.1, which PostgREST would answer with 404 and no field.';
