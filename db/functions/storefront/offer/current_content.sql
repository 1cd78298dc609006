create function storefront.current_content()
returns storefront.content
language sql stable
as $$
    select coalesce(
        (select p.content from storefront.previewed_plan p), (select c from storefront.content c),
        storefront.render_content()
    );
$$;

comment on function storefront.current_content is
'The stored content, or before there is any, a fresh one. A preview of a launch has its own.';
