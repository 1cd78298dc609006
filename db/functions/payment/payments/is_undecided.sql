create function payment.is_undecided(paying payment.payment)
returns boolean
language sql immutable
return paying.wanted = 'HOLD' and paying.status in ('HELD', 'PAID');

comment on function payment.is_undecided is 'Whether money has come, and it is not yet known whose it is.';

grant execute on function payment.is_undecided to vitrina_staff, vitrina_guest;
