create function storefront.refresh_content()
returns boolean
language plpgsql
as $$
begin
    perform pg_advisory_xact_lock(hashtextextended('storefront content', 0));
    insert into storefront.content as c select * from storefront.render_content()
    on conflict (is_the_row) do update
    set (categories, items, products, variants, bindings, options, groups) = (
        excluded.categories, excluded.items, excluded.products, excluded.variants, excluded.bindings,
        excluded.options, excluded.groups
    )
    where c is distinct from excluded;
    return found;
end;
$$;

comment on function storefront.refresh_content is 'Renders the catalog, and says if it has changed.';
