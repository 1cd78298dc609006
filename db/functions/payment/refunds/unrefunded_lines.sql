create function payment.unrefunded_lines(of_payment bigint)
returns payment.line[]
language plpgsql stable
as $$
begin
    return array(
        select (
            l.payment_id, l.position, l.name, l.quantity - coalesce(gone.quantity, 0), l.unit,
            l.total - coalesce(gone.total, 0), l.vat, l.is_service
        )::payment.line
        from payment.line l, lateral (
            select sum(x.quantity), sum(x.total)
            from payment.refund r join payment.refund_line x on (x.refund_id, x.position) = (r.id, l.position)
            where r.payment_id = of_payment and r.status <> 'CANCELLED'
        ) gone (quantity, total)
        where l.payment_id = of_payment and l.quantity > coalesce(gone.quantity, 0)
        order by l.position
    );
end;
$$;

comment on function payment.unrefunded_lines is 'What is left of each line after the refunds by staff.';

grant execute on function payment.unrefunded_lines to vitrina_staff;
