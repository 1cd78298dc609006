create function ordering.failure_text(sent ordering."order")
returns text
language sql stable
return case sent.failure_code
    when 'TIMED_OUT' then 'The order could not reach the kitchen in time.'
    when 'UNCONFIRMED' then 'The kitchen did not confirm the order in time. Ask it before ordering again.'
    when 'KITCHEN_OFFLINE' then 'The restaurant''s till is offline.'
    when 'DISH_UNAVAILABLE'
        then case
            when ordering.refused_items(sent) = '{}' then 'The restaurant cannot make something in the order.'
            else format(
                'The restaurant cannot make: %s.', array_to_string(ordering.refused_items(sent), '; ')
            )
        end
    when 'OUTSIDE_ZONE' then 'The restaurant does not deliver to this address.'
    when 'BELOW_MINIMUM' then 'The order is too small for delivery to this address.'
    when 'NO_DELIVERY_NOW' then 'The restaurant does not deliver to this address at this time.'
    when 'DELIVERY_FEE' then 'Delivery to this address costs extra, so it cannot be ordered here.'
    when 'DELIVERY_SETUP' then 'The restaurant could not confirm delivery to this address. Ask it.'
    when 'REJECTED' then 'The restaurant''s system refused the order.'
    when 'ACCOUNT_DELETED' then 'The guest deleted their account before the order was sent.'
end;

comment on function ordering.failure_text is 'A failure in plain words.';

grant execute on function ordering.failure_text to vitrina_staff, vitrina_guest;
