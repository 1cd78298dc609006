create function ordering.shown_status(sent ordering."order")
returns text
language sql stable
return case
    when
        ordering.is_unwanted(sent) and sent.followed_until > now()
        and (sent.cancels_left > 0 or sent.cancel_command_id is not null)
        then 'CANCELLING'
    when sent.kitchen_status is not null then sent.kitchen_status
    when ordering.needs_attention(sent) then 'UNCONFIRMED'
    when sent.failure_code is null and sent.cancel_asked_at is not null then 'CANCELLING'
    when sent.status = 'SENDING' and sent.held_until is not null then 'SCHEDULED'
    else sent.status
end;

comment on function ordering.shown_status is
'Where an order really is. Unlike its status, this follows the kitchen after a failure.';

grant execute on function ordering.shown_status, ordering.needs_attention to vitrina_guest;
grant execute on function ordering.shown_status to vitrina_staff;
