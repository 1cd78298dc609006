create function ordering.needs_attention(sent ordering."order")
returns boolean
language sql stable
return coalesce(
    sent.failure_code is not null and sent.followed_until > now()
    and (sent.failure_code = 'UNCONFIRMED' or sent.kitchen_status is not null),
    false
);

comment on function ordering.needs_attention is
'Whether a guest was told that an order failed or was stopped, while its kitchen has it or may have it.';

grant execute on function ordering.needs_attention to vitrina_staff;
