create function api_storefront.quote(
    restaurant text, lines jsonb, is_partial boolean default false, service text default null,
    address jsonb default null, due_at text default null, promo_code text default null
)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint;
begin
    if coalesce(restaurant, '') = '' then
        perform platform.invalid('restaurant', 'REQUIRED.quote_body');
    end if;
    public_id := storefront.public_id(restaurant);
    return pricing.render_quote(pricing.require_zone(ordering.quote_cart(pricing.make_context(
        public_id, service => service, address => address, is_partial => is_partial is true,
        promo_code => promo_code, due_at => ordering.read_due_at(public_id, due_at)
    ), lines)));
end;
$$;

comment on function api_storefront.quote(text, jsonb, boolean, text, jsonb, text, text) is
'The exact price of a cart in minor units, or 422 with every problem. '
'A line is {variant_id, quantity, options: [{option_id, group_id, quantity}]}. '
'With is_partial, the lines are part of a cart, so what is not sold alone is priced too.';

-- PostgREST calls this one when the body has other fields, such as a client's own total, or too few.
create function api_storefront.quote(json)
returns json
language sql stable
return api_storefront.quote(
    $1 ->> 'restaurant', ($1 -> 'lines')::jsonb, $1 ->> 'is_partial' = 'true', $1 ->> 'service',
    ($1 -> 'address')::jsonb, $1 ->> 'due_at', $1 ->> 'promo_code'
);

comment on function api_storefront.quote(json) is 'The same, for a body of any shape.';

grant execute on function api_storefront.quote(text, jsonb, boolean, text, jsonb, text, text),
api_storefront.quote(json) to vitrina_anon;
