create function ordering.is_followed(sent ordering."order")
returns boolean
language sql stable
return sent.status in ('AWAITING_PAYMENT', 'SENDING') or (sent.followed_until > now()) is true;

comment on function ordering.is_followed is 'Whether iiko is still being asked about an order.';

grant execute on function ordering.is_followed to vitrina_staff, vitrina_guest;
