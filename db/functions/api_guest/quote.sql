create function api_guest.quote(
    restaurant text, lines jsonb, service text default null, address jsonb default null,
    due_at text default null, promo_code text default null
)
returns json
language sql stable
return ordering.quote_for_guest(restaurant, lines, service, address, due_at, promo_code);

comment on function api_guest.quote is
'As the storefront''s quote, with the promotions that depend on who the guest is.';

grant execute on function api_guest.quote to vitrina_guest;
