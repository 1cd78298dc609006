create function storefront.find_text_page(folder text, typed_slug text)
returns storefront.page
language plpgsql stable
as $$
declare
    page storefront.page;
begin
    page.subject := case folder
        when 'documents' then (select to_jsonb(d) from storefront.document_page d where d.slug = typed_slug)
        else (
            select to_jsonb(p) from catalog.site_page p
            where p.enabled and p.id = coalesce(
                (select x.id from catalog.site_page x where x.slug = typed_slug),
                (select f.id from catalog.former_page_slug f
                where (f.kind, f.slug) = ('site_page', typed_slug))
            )
        )
    end;
    page.kind := case when page.subject is not null then 'TEXT' end;
    return page;
end;
$$;

comment on function storefront.find_text_page is 'A plain page, or a legal document.';
