create function catalog.draft_category(source jsonb)
returns catalog.category
language plpgsql
as $$
declare
    source_name text := coalesce(source ->> 'name', 'Меню');
    shown_name text := catalog.menu_name(source_name);
    -- Another restaurant's menu has other ids for the same categories.
    source_keys text[] := array_remove(
        array['id ' || (source ->> 'id'), 'name ' || lower(source_name)], null
    );
    category catalog.category;
begin
    select c.* into category
    from catalog.category c
    left join catalog.drafted_category d on d.category_id = c.id and d.source_key = any(source_keys)
    where d.source_key is not null or lower(c.name) in (lower(source_name), lower(shown_name))
    order by d.source_key, c.id limit 1;

    if not found then
        with grid as (insert into catalog.grid (name) values (shown_name) returning id)
        insert into catalog.category (grid_id, name, slug, position)
        select grid.id, shown_name, platform.free_slug('catalog.category', shown_name, 'category'),
            (select coalesce(max(c.position), 0) + 1 from catalog.category c)
        from grid
        returning * into category;
    end if;

    insert into catalog.drafted_category (source_key, category_id)
    select unnest(source_keys), category.id on conflict do nothing;
    return category;
end;
$$;

comment on function catalog.draft_category is 'The category for an iiko category, made if need be.';

grant execute on function catalog.draft_category to vitrina_admin;
