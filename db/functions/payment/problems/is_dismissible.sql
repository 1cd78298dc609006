create function payment.is_dismissible(listed payment.problem)
returns boolean
language sql immutable
return listed.dismissed_at is null and listed.code not in ('NO_ORDER', 'UNDECIDED', 'STUCK');

comment on function payment.is_dismissible is
'Money that still waits for a decision or an answer stays in view.';

grant execute on function payment.is_dismissible to vitrina_staff;
