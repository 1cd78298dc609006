create function ordering.is_unwanted(sent ordering."order")
returns boolean
language sql immutable
return coalesce(case
    when sent.cancel_asked_by = 'STAFF' then sent.kitchen_status not in ('COMPLETED', 'CANCELLED')
    -- The guest of a failed order may have ordered again. Once it is cooking, a person decides.
    when sent.cancel_asked_by = 'GUEST' or sent.failure_code is not null
        then sent.kitchen_status in ('RECEIVED', 'ACCEPTED')
end, false);

comment on function ordering.is_unwanted is 'Whether a till has an order that is to be withdrawn from it.';

grant execute on function ordering.is_unwanted to vitrina_staff, vitrina_guest;
