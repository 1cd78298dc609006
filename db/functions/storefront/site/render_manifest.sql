create function storefront.render_manifest(site jsonb)
returns text
language sql stable
return jsonb_strip_nulls(jsonb_build_object(
    'id', '/', 'start_url', '/', 'display', 'standalone', 'lang', site -> 'language',
    'name', site -> 'name', 'short_name', site -> 'name', 'description', site -> 'description',
    'theme_color', site #> '{colors,paper}', 'background_color', site #> '{colors,paper}',
    'icons', coalesce(
        (
            select
                jsonb_agg(jsonb_build_object(
                    'src', (p.value ->> 'src') || '.webp', 'type', 'image/webp',
                    'sizes', concat(p.value -> 'width', 'x', p.value -> 'height')
                ))
            from jsonb_each(nullif(site -> 'logo', 'null') -> 'presets') as p
        ),
        '[{"src": "/static/logo.svg", "type": "image/svg+xml", "sizes": "any"}]'
    )
))::text;

comment on function storefront.render_manifest is 'What a phone needs to put the site on its home screen.';
