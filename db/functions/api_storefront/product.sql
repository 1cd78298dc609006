create function api_storefront.product(
    restaurant text default null, slug text default null, due_at text default null
)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := case
        when restaurant <> '' then storefront.public_id(restaurant) else storefront.require_showcase(slug)
    end;
    moment timestamptz := ordering.find_other_moment(public_id, due_at);
    page text := storefront.render_product_page(public_id, slug, moment => moment);
begin
    return storefront.reply_with_hash(page);
end;
$$;

comment on function api_storefront.product is
'One product with its option sets, a secret one too. After a former slug, redirect to the one it has now. '
'Without a restaurant, the oldest that lists the product answers.';

grant execute on function api_storefront.product to vitrina_anon;
