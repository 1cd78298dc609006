create function storefront.render_json_ld(page storefront.page, site jsonb, seo jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    site_url text := site ->> 'url';
    place jsonb := page.restaurant;
    named jsonb := jsonb_build_object('name', seo -> 'h1', 'url', seo -> 'canonical');
    menu jsonb := named || jsonb_build_object(
        '@type', 'Menu', 'hasMenuSection', storefront.render_menu_sections(page, site_url)
    );
    item jsonb;
    things jsonb;
begin
    case page.kind
        when 'HOME' then things := jsonb_build_array(named || jsonb_build_object(
            '@type', 'Organization', 'name', site -> 'name', 'logo', seo #> '{image,url}',
            'telephone', site -> 'phone', 'email', site -> 'email'
        ));
        when 'MENU' then things := jsonb_build_array(named || jsonb_build_object(
            '@type', 'Restaurant', 'name', place -> 'name', 'image', seo #> '{image,url}', 'hasMenu', menu,
            'address', place -> 'address', 'telephone', coalesce(place ->> 'phone', site ->> 'phone'),
            'geo', case when place ->> 'latitude' is not null then jsonb_build_object(
                '@type', 'GeoCoordinates', 'latitude', place -> 'latitude', 'longitude', place -> 'longitude'
            ) end
        ));
        when 'CATEGORY' then things := jsonb_build_array(menu);
        when 'PRODUCT' then
            item := storefront.render_menu_item(page.subject, place ->> 'currency', site_url);
            things := jsonb_build_array(
                item || jsonb_build_object('nutrition', (
                    select jsonb_object_agg(n.property, n.amount) || jsonb_build_object(
                        '@type', 'NutritionInformation',
                        'servingSize', storefront.say('PAGE.grams', '{"amount": 100}')
                    ) from storefront.nutrients(page.subject) n
                )),
                -- Search engines show a price only for this type.
                item || '{"@type": "Product"}'
            );
        else things := jsonb_build_array(named || '{"@type": "WebPage"}');
    end case;

    return jsonb_strip_nulls(jsonb_build_object('@context', 'https://schema.org', '@graph', things || (
        select coalesce(jsonb_agg(jsonb_build_object('@type', 'BreadcrumbList', 'itemListElement', array(
            select jsonb_build_object(
                '@type', 'ListItem', 'position', c.number, 'name', c.crumb -> 'name', 'item', c.crumb -> 'url'
            )
            from jsonb_array_elements(seo -> 'breadcrumbs') with ordinality c (crumb, number)
        ))), '[]')
        where page.kind <> 'HOME'
    )));
end;
$$;

comment on function storefront.render_json_ld is 'A page in the terms of schema.org.';
