create function ordering.needs_decision(sent ordering."order", paying payment.payment)
returns boolean
language sql immutable
return payment.is_undecided(paying) and coalesce(sent.status not in ('AWAITING_PAYMENT', 'SENDING'), true);

comment on function ordering.needs_decision is 'Whether a person may say what becomes of a payment''s money.';

grant execute on function ordering.needs_decision to vitrina_staff, vitrina_guest;
