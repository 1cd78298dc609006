create function storefront.site_style(site jsonb)
returns text
language sql immutable
as $$
    select 'html:root{' || string_agg('--' || replace(c.key, '_', '-') || ':' || c.value, ';') || '}'
    from jsonb_each_text(site -> 'colors') c;
$$;

comment on function storefront.site_style is 'The chain''s colours as CSS variables.';
