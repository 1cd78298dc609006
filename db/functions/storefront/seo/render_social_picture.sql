create function storefront.render_social_picture(image jsonb, site_url text)
returns jsonb
language sql immutable
as $$
    select jsonb_build_object(
        'url', storefront.absolute_address((largest ->> 'src') || '.jpg', site_url),
        'width', largest -> 'width', 'height', largest -> 'height', 'alt', image -> 'alt'
    )
    from jsonb_path_query(image, '$.presets.*') largest order by (largest -> 'width')::integer desc limit 1;
$$;

comment on function storefront.render_social_picture is
'A picture at its largest, as a JPEG, which every messenger reads.';
