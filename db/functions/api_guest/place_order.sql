create function api_guest.place_order(
    restaurant text, lines jsonb, expected_total bigint, idempotency_key text, service text,
    payment_type_id uuid default null, address jsonb default null, name text default null,
    comment text default null,
    payment_method text default null, return_url text default null, email text default null,
    due_at text default null, change_from bigint default null, cutlery integer default null,
    consent_version integer default null, is_adult boolean default null, language text default null,
    promo_code text default null
)
returns api_guest.orders
language plpgsql
as $$
declare
    placed_id bigint := ordering.place_order((
        restaurant, lines, expected_total, service, payment_type_id, address, name, comment,
        payment_method, return_url, email,
        due_at, change_from, cutlery, promo_code
    )::ordering.order_request, idempotency_key, (consent_version, is_adult, language)::ordering.assurances);
begin
    return (select o from api_guest.orders o where o.id = placed_id);
end;
$$;

comment on function api_guest.place_order is
'Quotes the cart again and orders it, if its total is the expected one. A repeated key gives its order.';

grant execute on function api_guest.place_order to vitrina_guest;
