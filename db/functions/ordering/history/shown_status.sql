create function ordering.shown_status(sent ordering."order")
returns text
language sql stable
return case
    when sent.status <> 'FAILED' then sent.status
    when sent.kitchen_status is null
        then case when ordering.needs_attention(sent) then 'UNCONFIRMED' else 'FAILED' end
    when
        sent.kitchen_status in ('RECEIVED', 'ACCEPTED') and sent.followed_until > now()
        and (sent.cancels_left > 0 or sent.cancel_command_id is not null)
        then 'CANCELLING'
    else sent.kitchen_status
end;

comment on function ordering.shown_status is
'Where an order really is. Unlike its status, this follows the kitchen after a failure.';

grant execute on function ordering.shown_status, ordering.needs_attention to vitrina_guest;
