create function ordering.cancel_status(sent ordering."order")
returns text
language sql stable
return case
    when sent.cancel_sent_at is null and sent.cancel_asked_at is null then null
    when ordering.shown_status(sent) in ('CANCELLED', 'FAILED') then 'DONE'
    when
        ordering.shown_status(sent) in ('CANCELLING', 'UNCONFIRMED') or sent.followed_until > now()
        and (sent.cancel_command_id is not null or sent.till_check_id is not null and sent.cancels_left > 0)
        then 'PENDING'
    else 'FAILED'
end;

comment on function ordering.cancel_status is 'How a request to cancel an order stands, if there was one.';

grant execute on function ordering.cancel_status to vitrina_staff, vitrina_guest;
