create function api_storefront.product(restaurant text, slug text)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    page text := storefront.render_product_page(storefront.public_id(restaurant), slug);
begin
    return storefront.reply_unless_known('"' || encode(sha256(textsend(page)), 'hex') || '"', page);
end;
$$;

comment on function api_storefront.product is
'One product with its option sets, a secret one too. After a former slug, redirect to the one it has now.';

grant execute on function api_storefront.product to vitrina_anon;
