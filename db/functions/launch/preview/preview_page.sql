create function launch.preview_page(of_restaurant bigint, moment timestamptz, slug text)
returns text
language plpgsql stable
as $$
declare
    content storefront.content := storefront.current_content();
    wanted_id bigint := (select p.id from unnest(content.products) p where p.document ->> 'slug' = lower(slug));
    page text;
begin
    content.variants := array(select v from unnest(content.variants) v where v.product_id = wanted_id);
    select string_agg(p.document, '' order by p.kind = 'CHOICES') into page
    from unnest((storefront.render_now(content, of_restaurant, moment => moment)).parts) p;
    perform platform.refuse(404, 'UNKNOWN_PRODUCT.slug', 'slug') where page is null;
    return page;
end;
$$;

comment on function launch.preview_page is 'A product''s page, from the content that is being previewed.';
