create function ordering.quote_for_guest(
    restaurant text, lines jsonb, service text, address jsonb, due_at text, promo_code text
)
returns json
language sql stable security definer
set search_path = ''
return pricing.render_quote(pricing.require_zone(ordering.quote_cart(pricing.make_context(
    storefront.public_id(restaurant), customer.current_guest_id(), service, address,
    due_at => ordering.read_due_at(storefront.public_id(restaurant), due_at), promo_code => promo_code
), lines)));

comment on function ordering.quote_for_guest is 'What a cart costs the signed-in guest.';

grant execute on function ordering.quote_for_guest to vitrina_guest;
