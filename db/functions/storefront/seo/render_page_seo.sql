create function storefront.render_page_seo(page storefront.page, site jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    own jsonb := page.subject;
    name text := case page.kind
        when 'MENU' then storefront.say('PAGE.menu_of', page.restaurant)
        when 'HOME' then site ->> 'slogan'
        when 'PRIVATE' then null
        else coalesce(own ->> 'name', storefront.say('PAGE.not_found'))
    end;
    names jsonb := jsonb_build_object('name', name, 'site', site -> 'name');
    description text := case page.kind
        when 'HOME' then storefront.say('PAGE.home_description', names)
        when 'MENU' then storefront.say('PAGE.menu_description', jsonb_build_object(
            'name', concat_ws(', ', page.restaurant ->> 'name', page.restaurant ->> 'address'),
            'categories', (
                select string_agg(c.category ->> 'name', ', ' order by c.place)
                from storefront.shown_categories(page) c
            )
        ))
        else coalesce(
            own ->> 'text', own ->> 'intro', own ->> 'composition', own ->> 'subtitle',
            own ->> 'short_description', own ->> 'description',
            case when own ? 'name' then storefront.say('PAGE.item_description', names) end
        )
    end;
    seo jsonb;
begin
    seo := jsonb_build_object(
        'kind', page.kind, 'path', page.path, 'restaurant', page.restaurant -> 'slug',
        'is_indexed', page.kind is not null and page.kind <> 'PRIVATE',
        'title', coalesce(own #>> '{seo,title}', concat_ws(' · ', name, site ->> 'name')),
        'h1', coalesce(own #>> '{seo,h1}', name, site ->> 'name'),
        'description', coalesce(
            own #>> '{seo,description}', case when page.kind = 'HOME' then site ->> 'description' end,
            storefront.summarize(description)
        ),
        'canonical', storefront.absolute_address(page.canonical_path, site ->> 'url'),
        'breadcrumbs', storefront.render_breadcrumbs(page, site),
        'image', storefront.render_social_picture(coalesce(
            own #> '{images,0}', nullif(own -> 'image', 'null'),
            case when page.kind = 'CATEGORY' or site -> 'logo' = 'null' then (
                select i.product #> '{images,0}' from storefront.shown_items(page) i
                where i.product -> 'images' <> '[]' order by i.place limit 1
            ) end,
            site -> 'logo'
        ), site ->> 'url')
    );
    return seo || jsonb_build_object(
        'json_ld', case when seo -> 'is_indexed' = 'true' then storefront.render_json_ld(page, site, seo) end
    );
end;
$$;

comment on function storefront.render_page_seo is
'All that search engines and messengers are told of a page. What an editor wrote comes first.';
