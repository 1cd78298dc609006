create function storefront.shown_categories(page storefront.page)
returns table (place bigint, category jsonb)
language sql immutable
as $$
    select c.place, c.category
    from jsonb_array_elements(page.menu -> 'categories') with ordinality c (category, place)
    where page.kind = 'MENU' or page.subject -> 'id' in (c.category -> 'id', c.category -> 'parent_id');
$$;

comment on function storefront.shown_categories is 'A menu''s categories, or one category with its children.';
