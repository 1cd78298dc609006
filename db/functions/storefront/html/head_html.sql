create function storefront.head_html(site jsonb, seo jsonb)
returns text
language sql stable
as $$
    select concat(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        storefront.html('<title>%s</title>', seo ->> 'title'),
        -- nginx puts the app's script and styles here.
        '<!--assets-->',
        storefront.html('<meta name="description" content="%s">', seo ->> 'description'),
        storefront.html('<link rel="canonical" href="%s">', seo ->> 'canonical'),
        case when seo -> 'is_indexed' = 'false' then '<meta name="robots" content="noindex">' end,
        (
            select string_agg(storefront.html('<meta property="og:%s" content="%s">', property, content), '')
            from (values
                ('type', 'website'), ('site_name', site ->> 'name'), ('title', seo ->> 'title'),
                ('description', seo ->> 'description'), ('url', seo ->> 'canonical'),
                ('image', seo #>> '{image,url}'), ('image:alt', seo #>> '{image,alt}'),
                ('image:width', seo #>> '{image,width}'), ('image:height', seo #>> '{image,height}')
            ) graph (property, content)
        ),
        storefront.html('<meta name="theme-color" content="%s">', site #>> '{colors,paper}'),
        '<link rel="manifest" href="/site.webmanifest">',
        coalesce(storefront.html(
            '<link rel="icon" href="%s.webp"><link rel="apple-touch-icon" href="%s.jpg">',
            site #>> '{logo,presets,thumb,src}', site #>> '{logo,presets,card,src}'
        ), '<link rel="icon" href="/static/logo.svg">')
    );
$$;

comment on function storefront.head_html is 'What a page tells browsers, search engines and messengers.';
