create function ordering.cancel_status(sent ordering."order")
returns text
language sql stable
return case
    when sent.cancel_sent_at is null then null
    when sent.kitchen_status = 'CANCELLED' then 'DONE'
    when sent.followed_until > now() and (sent.cancels_left > 0 or sent.cancel_command_id is not null)
        then 'PENDING'
    else 'FAILED'
end;

comment on function ordering.cancel_status is 'How our request to cancel an order stands, if there was one.';

grant execute on function ordering.cancel_status to vitrina_staff;
