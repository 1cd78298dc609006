create function storefront.render_site()
returns jsonb
language plpgsql stable
as $$
declare
    setting jsonb := (
        select jsonb_object_agg(substr(s.key, 6), nullif(s.value, ''))
        from platform.current_settings s where s.key like 'site\_%'
    );
begin
    return setting - '{color,background}'::text[] || jsonb_build_object(
        'url', storefront.site_url(),
        'logo', media.render_picture((setting ->> 'logo')::bigint, '{thumb,card,detail}', setting ->> 'name'),
        'colors', storefront.render_colors(setting ->> 'color', setting ->> 'background'),
        'pages', array(
            select jsonb_build_object('slug', p.slug, 'name', p.name)
            from catalog.site_page p where p.enabled order by p.position, p.id
        )
    );
end;
$$;

comment on function storefront.render_site is 'The chain''s name, logo, colours, contacts and plain pages.';
