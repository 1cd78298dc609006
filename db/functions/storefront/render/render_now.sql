create function storefront.render_now(
    content storefront.content, of_restaurant bigint, overlooked text[] default '{}',
    moment timestamptz default now()
)
returns storefront.rendering
language plpgsql stable
as $$
declare
    prices storefront.price_list := storefront.current_prices(of_restaurant, moment);
begin
    return storefront.render_menu(content, prices, storefront.make_offer(content, prices, moment), overlooked);
end;
$$;

comment on function storefront.render_now is
'What a restaurant would show of some content, for a preview, a later time, or want of a stored menu.';
