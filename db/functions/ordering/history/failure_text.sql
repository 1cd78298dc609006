create function ordering.failure_text(sent ordering."order")
returns text
language sql stable
return case
    when sent.failure_code = 'DISH_UNAVAILABLE' and ordering.refused_items(sent) <> '{}'
        then platform.say(
            'ORDER_FAILURE.dishes_refused',
            jsonb_build_object('dishes', array_to_string(ordering.refused_items(sent), '; '))
        )
    when sent.status = 'FAILED'
        then platform.say(
            'ORDER_FAILURE.' || lower(sent.failure_code), restaurant.phone_param(sent.restaurant_id)
        )
end;

comment on function ordering.failure_text is 'A failure in plain words.';

grant execute on function ordering.failure_text to vitrina_staff, vitrina_guest;
