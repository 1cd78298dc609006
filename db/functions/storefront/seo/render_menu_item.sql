create function storefront.render_menu_item(product jsonb, currency text, site_url text)
returns jsonb
language plpgsql stable
as $$
begin
    return jsonb_build_object(
        '@type', 'MenuItem', 'name', product -> 'name',
        'url', storefront.absolute_address(storefront.page_path('product', product ->> 'slug'), site_url),
        'description', coalesce(product ->> 'intro', product ->> 'composition'),
        'image', storefront.absolute_address((product #>> '{images,0,presets,detail,src}') || '.jpg',
            site_url),
        'offers', (
            select jsonb_agg(jsonb_build_object(
                '@type', 'Offer', 'name', v -> 'name', 'price', price, 'priceCurrency', currency,
                'availability', 'https://schema.org/'
                    || case when v -> 'available' = 'true' then 'InStock' else 'OutOfStock' end,
                'priceSpecification', case when v ? 'sold_by' then jsonb_build_object(
                    '@type', 'UnitPriceSpecification', 'price', price, 'priceCurrency', currency,
                    'unitCode', case v #>> '{sold_by,unit}' when 'LITER' then 'LTR' else 'KGM' end
                ) end
            ))
            from storefront.paid_variants(product) paid (v, place),
                trim_scale((v -> 'from_price')::numeric / 100) price
            -- Alcohol is shown, and never offered.
            where product -> 'is_alcohol' = 'false'
        )
    );
end;
$$;

comment on function storefront.render_menu_item is
'A product as schema.org''s MenuItem. A size''s price is the least that it can be ordered for.';
