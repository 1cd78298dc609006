create function ordering.can_cancel(sent ordering."order", asker text)
returns boolean
language sql stable
return ordering.is_followed(sent)
and ordering.shown_status(sent) not in ('CANCELLING', 'CANCELLED', 'UNCONFIRMED', 'FAILED', 'COMPLETED')
-- iiko blocks keys that repeat a refused request, so a guest may ask three times.
and (
    asker = 'STAFF'
    or sent.cancel_asks < 3 and coalesce(sent.kitchen_status in ('RECEIVED', 'ACCEPTED'), true)
);

comment on function ordering.can_cancel is
'Whether a GUEST may cancel an order, which is until cooking starts; or STAFF, which is until it ends.';

grant execute on function ordering.can_cancel to vitrina_staff, vitrina_guest;
