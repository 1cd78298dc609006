create function storefront.render_seo(title text, description text, h1 text)
returns jsonb
language sql stable
return case
    when num_nonnulls(title, description, h1) > 0
        then jsonb_build_object('title', title, 'description', description, 'h1', h1)
end;

comment on function storefront.render_seo is 'A page''s SEO fields, or null if it has none.';
