create function restaurant.phone_param(of_restaurant bigint)
returns jsonb
language sql stable
return jsonb_build_object('phone', concat((
    select ' (' || r.phone || ')' from restaurant.restaurant as r
    where r.id = of_restaurant
)));

comment on function restaurant.phone_param is
'For a sentence such as "Ask the restaurant{phone}.": its phone in brackets, or nothing.';

grant execute on function restaurant.phone_param to vitrina_staff, vitrina_guest;
