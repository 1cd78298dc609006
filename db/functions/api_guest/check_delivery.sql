create function api_guest.check_delivery(
    restaurant text, lines jsonb, address jsonb, due_at text default null
)
returns ordering.checked_delivery_json
language sql security definer
set search_path = ''
return ordering.check_delivery(restaurant, lines, address, due_at);

comment on function api_guest.check_delivery is
'Asks iiko whether it delivers this cart to this address, or gives 422. Ask again while it is pending.';

grant execute on function api_guest.check_delivery to vitrina_anon, vitrina_guest;
