create function payment.is_refundable(paying payment.payment)
returns boolean
language sql stable
as $$
    select paying.wanted = 'KEEP' and payment.refundable(paying) > 0;
$$;

comment on function payment.is_refundable is
'Whether staff may refund it. Other money is undecided, or is going back by itself.';

grant execute on function payment.is_refundable to vitrina_staff;
