create function ordering.total_differs(sent ordering."order")
returns boolean
language sql immutable
return coalesce(
    sent.kitchen_total <> sent.total and sent.status not in ('FAILED', 'CANCELLED')
    and sent.till_check_id is null
    -- This guest was told that iiko would add a fee.
    and not (sent.has_unquoted_fee and sent.service = 'COURIER' and sent.kitchen_total > sent.total),
    false
);

comment on function ordering.total_differs is 'Whether the till counts another sum than the guest agreed to.';

grant execute on function ordering.total_differs to vitrina_staff, vitrina_guest;
