create function storefront.find_product_page(of_restaurant bigint, typed_slug text)
returns storefront.page
language plpgsql stable
as $$
declare
    product record;
    reply jsonb;
    page storefront.page;
begin
    select p.id, p.is_secret into product
    from catalog.taken_slug t join catalog.product p on p.id = t.product_id where t.slug = typed_slug;
    of_restaurant := coalesce(of_restaurant, storefront.find_showcase(product.id));
    if of_restaurant is null then
        return page;
    end if;
    begin
        reply := storefront.render_product_page(of_restaurant, typed_slug)::jsonb;
    exception when sqlstate 'PT404' then
        if not storefront.is_withheld(of_restaurant, product.id) then
            return page;
        end if;
        -- A 404 would cost the page its place in search engines.
        reply := storefront.render_product_page(of_restaurant, typed_slug, storefront.passing_reasons())::jsonb;
        reply := jsonb_set(reply, '{product}', (reply -> 'product') || jsonb_build_object(
            'is_withheld', true, 'variants', (
                select jsonb_agg(v || '{"available": false}')
                from jsonb_array_elements(reply #> '{product,variants}') v
            )
        ));
    end;
    page.restaurant := reply -> 'restaurant';
    -- A secret product's link works, and its page tells a crawler nothing.
    page.kind := case when product.is_secret then 'PRIVATE' else 'PRODUCT' end;
    page.subject := case
        when product.is_secret then jsonb_build_object('slug', reply #> '{product,slug}')
        else reply -> 'product'
    end;
    return page;
exception when sqlstate 'PT404' then
    return page;
end;
$$;

comment on function storefront.find_product_page is 'A product in a restaurant, or in the chain.';
