create function storefront.product_page(of_restaurant bigint, typed_slug text, overlooked text[] default '{}')
returns jsonb
language plpgsql stable
as $$
declare
    wanted_id bigint := (
        select p.id from catalog.product p where p.slug = lower(btrim(typed_slug))
        union all
        select f.product_id from catalog.former_slug f where f.slug = lower(btrim(typed_slug))
    );
    page jsonb;
begin
    if wanted_id is not null then
        page := storefront.compose_menu(
            storefront.render_content(wanted_id), storefront.current_prices(of_restaurant),
            overlooked || '{SECRET}'
        )::jsonb;
    end if;
    if page #> '{products,0}' is null then
        raise sqlstate 'PT404' using message = 'UNKNOWN_PRODUCT slug',
            detail = 'This restaurant has no such product.';
    end if;
    return page - '{products,categories}'::text[] || jsonb_build_object('product', page #> '{products,0}');
end;
$$;

comment on function storefront.product_page is 'One product by its slug or a former one, even a secret one.';
