create function payment.is_receipt_awaited(registration text, since timestamptz)
returns boolean
language sql stable
return (registration = 'pending' and since > now() - interval '3 days') is true;

comment on function payment.is_receipt_awaited is
'YooKassa tells nobody of a receipt, so it is asked. After three days, a pending one needs a person.';
