create function catalog.read_picture_name(
    file_name text, out product_ids bigint[], out role text, out place integer
)
language sql stable
as $$
    -- "name-2", "name (2)" and "name_hover" are further pictures of "name", unless a product is called so.
    select case when is_further then stem.ids else whole.ids end,
        case when is_further and lower(part[2]) = 'hover' then 'HOVER' else 'MAIN' end,
        coalesce(case when is_further then substring(part[2] from '\d+')::integer end, 0)
    from regexp_match(file_name, '^(.*)(?:[-_ ]|(?=\())(\d{1,2}|\(\d{1,3}\)|hover|main)\s*$', 'i') part,
        catalog.products_named(file_name) whole (ids),
        catalog.products_named(part[1]) stem (ids),
        -- Brackets are how a file manager numbers copies: "Set (2)" is no picture of "Set 2".
        lateral (
            select stem.ids is not null and not exists (
                select from catalog.product p
                where p.id = any(whole.ids) and (part[2] not like '(%' or p.name like '%)')
            )
        ) x (is_further);
$$;

comment on function catalog.read_picture_name is
'What a file''s name says: whose picture it is, in what role, and how late among the others.';
