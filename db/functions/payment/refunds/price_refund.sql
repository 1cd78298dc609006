create function payment.price_refund(paying payment.payment, asked jsonb)
returns numeric
language plpgsql stable
as $$
declare
    refundable numeric := payment.refundable(paying);
    amount numeric;
begin
    if not payment.is_refundable(paying) then
        perform platform.refuse(409, case
            when paying.status = 'PAID' and refundable <= 0 then 'NOT_REFUNDABLE.nothing_left'
            when paying.wanted = 'RETURN' then 'NOT_REFUNDABLE.going_back'
            else 'NOT_REFUNDABLE.not_taken'
        end);
    elsif asked is null then
        return refundable;
    end if;

    amount := (select sum(l.total) from unnest(payment.read_refund_lines(paying, asked)) l);
    if amount > refundable then
        perform platform.invalid('lines', 'REFUND_TOO_LARGE.lines', jsonb_build_object('left', refundable));
    elsif amount < 1 or refundable - amount between 0.01 and 0.99 then
        perform platform.invalid('lines', 'REFUND_TOO_SMALL.lines');
    end if;
    return amount;
end;
$$;

comment on function payment.price_refund is
'What a refund of some lines, or of all, comes to, if it can be made.';

grant execute on function payment.price_refund to vitrina_staff;
