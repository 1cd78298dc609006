create function catalog.read_picture_names(file_names text[])
returns table (number integer, product_ids bigint[], role text, place integer)
language sql stable
as $$
    with named as materialized (
        select jsonb_object_agg(n.name, n.product_ids) as products from catalog.product_by_name n
    ),
    -- A name is tried as it is, then without a file manager's "copy", then without a leading "01." too.
    spelling as materialized (
        select f.number, s.*
        from unnest(file_names) with ordinality f (name, number),
            regexp_replace(
                normalize(f.name),
                '^((копия|copy of)( \(\d+\))? )+|([\s_—–-]+\(?(копия|copy)\)?( ?\(?\d{1,3}\)?)?)+\s*$',
                '', 'gi'
            ) original,
            regexp_match(original, '^\s*[№#(]?(\d{1,3})[\s.)_—–-]+(.+)$') listed,
            -- A copy comes after its original, and a copy's copy after both.
            lateral (
                select 1000 * (length(normalize(f.name)) - length(original)) + case
                    when original <> normalize(f.name)
                        then coalesce(substring(f.name from '(\d{1,3})\)?$'), '0')
                    else '0'
                end::integer
            ) copied (place),
            lateral (
                values (1, f.name, 0), (2, original, copied.place),
                    (3, listed[2], copied.place + listed[1]::integer)
            ) s (attempt, name, place)
    ),
    -- "name-2", "name (2)" and "name_hover" are further pictures of "name", unless a product is called so.
    reading as (
        select s.number, s.attempt, case when is_further then stem.ids else whole.ids end as ids,
            case when is_further and lower(part[2]) = 'hover' then 'HOVER' else 'MAIN' end as role,
            s.place
                + coalesce(case when is_further then substring(part[2] from '\d+')::integer end, 0) as place
        from spelling s,
            regexp_match(s.name, '^(.*)(?:[-_ ]|(?=\())(\d{1,2}|\(\d{1,3}\)|hover|main)\s*$', 'i') part,
            lateral (select (select n.products from named n) -> catalog.fold_text(s.name)) whole (ids),
            lateral (select (select n.products from named n) -> catalog.fold_text(part[1])) stem (ids),
            -- Brackets are how a file manager numbers copies: "Set (2)" is no picture of "Set 2".
            lateral (
                select stem.ids is not null and not exists (
                    select from catalog.product p
                    where p.id = any(array(select jsonb_array_elements_text(whole.ids)::bigint))
                        and (part[2] not like '(%' or p.name like '%)')
                )
            ) x (is_further)
    )
    select distinct on (r.number) r.number::integer,
        (select array_agg(id::bigint) from jsonb_array_elements_text(r.ids) id), r.role, r.place
    from reading r order by r.number, r.ids is null, r.attempt;
$$;

comment on function catalog.read_picture_names is
'What each file''s name says: whose picture it is, in what role, and how late among the others.';
